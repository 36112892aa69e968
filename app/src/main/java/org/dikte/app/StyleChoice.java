package org.dikte.app;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.Formatter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that chooses how reports are written. */
final class StyleChoice {
  @Option(
      names = "--style",
      paramLabel = "FILE",
      description = "Your site's replacements and style rules.")
  private @Nullable Path style;

  Formatter formatter(LanguagePack language, @Nullable Charset encoding) throws IOException {
    return style == null
        ? new Formatter(language)
        : new Formatter(language, new TextFile(style, encoding));
  }
}
