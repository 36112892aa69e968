package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Objects;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.Formatter;
import org.dikte.corpora.text.OneLine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code dikte format}: spoken words to report text, line by line. */
@Command(
    name = "format",
    description = {
      "Turn each line of spoken words on standard input into one line of report text.",
      "Line breaks in a report are written \\n. The input is UTF-8 unless --encoding is given."
    })
final class FormatCommand extends Subcommand {
  private static final char UNDECODABLE = '\uFFFD';

  @Option(names = "--language", paramLabel = "CODE", description = "Default: ${DEFAULT-VALUE}.")
  private String language = "en";

  @Option(
      names = "--style",
      paramLabel = "FILE",
      description = "Your site's replacements and style rules.")
  private @Nullable Path style;

  @Override
  protected int run(Console console) throws IOException {
    LanguagePack pack = LanguagePack.load(language);
    Formatter formatter =
        style == null ? new Formatter(pack) : new Formatter(pack, textFile(style));
    Charset charset = Objects.requireNonNullElse(encoding(), UTF_8);
    var lines = new BufferedReader(new InputStreamReader(console.in(), charset));
    long number = 0;
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      number++;
      if (line.indexOf(UNDECODABLE) >= 0 || line.indexOf('\0') >= 0) {
        throw new InputException(
            "line " + number + " of the input is not " + charset + " text; name its --encoding");
      }
      console.print(OneLine.escape(formatter.format(line).text()));
      if (!lines.ready()) {
        console.out().flush();
      }
    }
    return DONE;
  }
}
