package org.dikte.app.lexicon;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.WholeFile;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "convert",
    description = "Check a lexicon and write it in the plain form that Sphinx decoders load.")
@SuppressWarnings("NullAway.Init") // picocli sets the required options.
final class ConvertCommand extends Subcommand {
  @Option(names = "--lexicon", required = true, paramLabel = "FILE", description = "The lexicon.")
  private Path file;

  @Option(names = "--out", paramLabel = "FILE", description = "Default: standard output.")
  private @Nullable Path out;

  @Mixin private LexiconOptions options;

  @Override
  protected int run(Console console) throws IOException {
    Lexicon lexicon = options.read(textFile(file));
    if (out == null) {
      LexiconFile.lines(lexicon).forEach(console::print);
    } else {
      WholeFile.replace(out, draft -> LexiconFile.write(lexicon, draft));
    }
    if (lexicon.words().stream()
        .flatMap(word -> lexicon.pronunciations(word).stream())
        .anyMatch(pronunciation -> pronunciation.probability() < 1)) {
      console.tell("the plain form has no probabilities; the likeliest variant comes first");
    }
    return DONE;
  }
}
