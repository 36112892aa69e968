package org.dikte.app.lexicon;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.dikte.app.Console;
import org.dikte.app.Progress;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.G2pEvaluation;
import org.dikte.lexicon.Pronouncer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "evaluate-g2p",
    description = "Learn from nine tenths of a lexicon's words, and score guesses for the rest.")
@SuppressWarnings("NullAway.Init") // picocli sets the mixin.
final class EvaluateG2pCommand extends Subcommand {
  private static final int GUESSES = 3;

  @Option(names = "--lexicon", paramLabel = "FILE", description = "Default: the model's.")
  private @Nullable Path file;

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description = "A general lexicon, whose words are learned from but never scored.")
  private @Nullable Path baseFile;

  @Option(
      names = "--g2p",
      paramLabel = "FILE",
      description = "Score this model on the whole lexicon instead.")
  private @Nullable Path g2pFile;

  @Option(names = "--seed", paramLabel = "N", description = "Picks the tenth. Default: 1.")
  private long seed = 1;

  @Mixin private LexiconOptions options;

  @Override
  protected int run(Console console) throws IOException {
    Lexicon lexicon =
        file == null ? options.defaultLexicon() : options.readToLearn(textFile(file), console);
    Lexicon base =
        baseFile == null ? Lexicon.EMPTY : options.readToLearn(textFile(baseFile), console);
    Lexicon own = lexicon.filter(word -> !base.contains(word));
    if (own.words().isEmpty()) {
      throw new InputException("there is no word to score; give a --lexicon with words of its own");
    }
    Lexicon test = g2pFile == null ? G2pEvaluation.heldOutTenth(own, seed) : own;
    Lexicon known = base.overriddenBy(lexicon).filter(word -> !test.contains(word));
    G2p g2p = g2pFile == null ? TrainG2pCommand.train(known, console) : G2p.read(g2pFile);
    Pronouncer pronouncer = options.pronouncer(known, g2p);

    console.print(
        String.format(
            Locale.ROOT,
            "%-15s  word error  phone error  no guess right",
            test.words().size() + " words"));
    console.print(row("G2P", test, word -> g2p.pronounce(word, GUESSES), console));
    console.print(
        row("with word parts", test, word -> pronouncer.pronounce(word).pronunciations(), console));
    return DONE;
  }

  private static String row(
      String name, Lexicon test, Function<String, List<Pronunciation>> guesser, Console console) {
    try (Progress progress = console.progress(name, test.words().size())) {
      G2pEvaluation result =
          G2pEvaluation.of(
              test,
              word -> {
                progress.step(1);
                return guesser.apply(word);
              });
      return String.format(
          Locale.ROOT,
          "%-15s  %9.2f%%  %10.2f%%  %13.2f%%",
          name,
          result.wordErrorPercent(),
          result.phones().errorPercent(),
          result.missedPercent());
    }
  }
}
