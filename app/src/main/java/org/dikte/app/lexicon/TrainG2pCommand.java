package org.dikte.app.lexicon;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.app.OutputFile;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.WholeFile;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.TrainedG2p;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "train-g2p", description = "Learn a letter-to-sound model from a lexicon.")
@SuppressWarnings("NullAway.Init") // picocli sets the required options.
final class TrainG2pCommand extends Subcommand {
  @Option(names = "--lexicon", required = true, paramLabel = "FILE", description = "The lexicon.")
  private Path file;

  @Option(names = "--out", required = true, paramLabel = "FILE", description = "The model.")
  private Path out;

  @Spec private CommandSpec spec;
  @Mixin private LexiconOptions options;

  @Override
  protected int run(Console console) throws IOException {
    Lexicon lexicon = options.readToLearn(textFile(file), console);
    OutputFile.prepare(spec, "--out", List.of());
    WholeFile.replace(out, train(lexicon, console)::write);
    return DONE;
  }

  static TrainedG2p train(Lexicon lexicon, Console console) throws InputException {
    console.tell("learning from " + lexicon.words().size() + " words");
    return G2p.train(lexicon);
  }
}
