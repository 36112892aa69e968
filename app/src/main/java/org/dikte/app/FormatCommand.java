package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Objects;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.Formatter;
import org.dikte.corpora.text.OneLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "A bundled language, or the folder of your own pack. Default: en.")
  private String language = "en";

  @Mixin private final StyleChoice style = new StyleChoice();

  @Override
  protected int run(Console console) throws IOException {
    Formatter formatter = style.formatter(LanguagePack.find(language), encoding());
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
