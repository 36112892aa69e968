package org.dikte.app;

import java.io.IOException;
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
  /** About twenty hours of speech. */
  private static final int MAX_LINE_CHARS = 1_000_000;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "A bundled language, or the folder of your own pack. Default: en.")
  private String language = "en";

  @Mixin private final StyleChoice style = new StyleChoice();

  @Override
  boolean mayRecognise() {
    return false;
  }

  @Override
  protected int run(Console console) throws IOException {
    Formatter formatter = style.formatter(LanguagePack.find(language), encoding());
    InputLines.forEach(
        console,
        encoding(),
        (number, line) -> {
          if (line.length() > MAX_LINE_CHARS) {
            throw new InputException(
                "line "
                    + number
                    + " of the input is over the limit of a million characters; give one report a line");
          }
          int words = afterId(line);
          String report = formatter.format(line.substring(words)).text();
          console.print(line.substring(0, words) + OneLine.escape(report));
        });
    return DONE;
  }

  /** A tab may also part two words. An id is told from them by its digits. */
  private static int afterId(String line) {
    int end = line.indexOf('\t') + 1;
    return line.chars().limit(end).anyMatch(Character::isDigit) ? end : 0;
  }
}
