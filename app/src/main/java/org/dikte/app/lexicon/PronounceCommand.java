package org.dikte.app.lexicon;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.lexicon.WordList;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.Pronounced;
import org.dikte.lexicon.Pronouncer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "pronounce",
    description = "Print lexicon lines for words, and list those that had to be guessed.")
@SuppressWarnings("NullAway.Init") // picocli sets the mixin and the spec.
final class PronounceCommand extends Subcommand {
  @Parameters(paramLabel = "WORD", description = "The words.")
  private List<String> arguments = new ArrayList<>();

  @Option(names = "--words", paramLabel = "FILE", description = "A file of words.")
  private @Nullable Path wordFile;

  @Option(names = "--lexicon", paramLabel = "FILE", description = "Default: the model's.")
  private @Nullable Path lexiconFile;

  @Option(names = "--g2p", paramLabel = "FILE", description = "Default: the model's.")
  private @Nullable Path g2pFile;

  @Mixin private LexiconOptions options;
  @Spec private CommandSpec spec;

  @Override
  protected int run(Console console) throws IOException {
    if (arguments.isEmpty() && wordFile == null) {
      throw new ParameterException(spec.commandLine(), "Give some words, or --words FILE");
    }
    Set<String> words = words(options.pack());
    if (words.isEmpty()) {
      throw new InputException("there is no word to pronounce; is the list empty?");
    }
    Pronouncer pronouncer = pronouncer();
    int status = DONE;
    for (String word : words) {
      Pronounced said = pronouncer.pronounce(word);
      LexiconFile.lines(word, said.pronunciations()).forEach(console::print);
      switch (said.source()) {
        case LEXICON -> {}
        case DERIVED -> console.tell("guessed from its parts: " + word);
        case G2P -> console.tell("guessed by G2P: " + word);
        case NONE -> {
          console.tell("cannot pronounce \"" + word + "\": " + pronouncer.whyUnsayable(word));
          status = INPUT_FAILED;
        }
      }
    }
    return status;
  }

  private Set<String> words(LanguagePack pack) throws IOException {
    Set<String> words = new LinkedHashSet<>();
    arguments.forEach(argument -> words.addAll(WordList.split(pack.fold(argument))));
    if (wordFile != null) {
      words.addAll(WordList.read(textFile(wordFile), pack::fold));
    }
    return words;
  }

  private Pronouncer pronouncer() throws IOException {
    Lexicon lexicon =
        lexiconFile == null ? options.defaultLexicon() : options.read(textFile(lexiconFile));
    G2p g2p = g2pFile == null ? options.model().readG2p() : G2p.read(g2pFile);
    return options.pronouncer(lexicon, g2p);
  }
}
