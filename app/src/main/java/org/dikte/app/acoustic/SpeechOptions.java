package org.dikte.app.acoustic;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names recordings whose text is known. */
@SuppressWarnings("NullAway.Init") // picocli fills the field.
final class SpeechOptions {
  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description = "A table of recordings, with the columns audio and text.")
  private Path manifest;

  List<Recording> recordings(@Nullable Charset encoding) throws IOException {
    return Manifest.read(new TextFile(manifest, encoding), "text");
  }
}
