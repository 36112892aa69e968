package org.dikte.app.lm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.InputException;
import org.dikte.lm.Corpus;
import org.dikte.lm.GeneralEnglish;
import org.dikte.lm.ModelFile;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Reads and writes the files that the {@code lm} commands have in common. */
@SuppressWarnings("NullAway.Init")
abstract class LmStep extends Subcommand {
  static final String GENERAL_ENGLISH = "general-english";
  static final String OUT =
      "The model to write: binary if the name ends in .bin, and otherwise ARPA (.gz to compress).";

  @Spec private CommandSpec spec;

  private final List<Path> textsRead = new ArrayList<>();

  final void require(boolean condition, String problem) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), problem);
    }
  }

  final NgramModel readModel(Path model) throws IOException {
    return model.toString().equals(GENERAL_ENGLISH)
        ? GeneralEnglish.load()
        : ModelFile.read(textFile(model));
  }

  final Corpus readText(List<Path> files) throws IOException {
    var builder = new Corpus.Builder();
    for (Path file : files) {
      builder.add(textFile(file));
    }
    textsRead.addAll(files);
    Corpus text = builder.build();
    if (text.vocabulary().size() == Vocabulary.FIRST_WORD) {
      String names = files.stream().map(Path::toString).collect(Collectors.joining(", "));
      throw new InputException(names + ": there are no words here");
    }
    return text;
  }

  final Corpus readText(Path file) throws IOException {
    return readText(List.of(file));
  }

  /** Reads a list of words, of which some must be among those that it is to choose from. */
  final Vocabulary readVocabulary(Path file, Vocabulary known) throws IOException {
    Vocabulary listed = readText(file).vocabulary();
    if (listed.words().stream().noneMatch(known::contains)) {
      throw new InputException(
          file,
          "none of these words, such as \""
              + listed.word(Vocabulary.FIRST_WORD)
              + "\", is in the text or model; write them in its case, one a line");
    }
    return listed;
  }

  final int write(NgramModel model, Path out, Console console) throws IOException {
    for (Path text : textsRead) {
      require(
          !Files.exists(out) || !Files.isSameFile(text, out),
          "--out would overwrite the text " + text + "; name another file");
    }
    ModelFile.write(model, out);
    console.tell(
        IntStream.rangeClosed(1, model.order())
            .mapToObj(length -> model.ngramCount(length) + " " + length + "-grams")
            .collect(Collectors.joining(", ", "wrote " + out + ": ", "")));
    return DONE;
  }

  static int print(Corpus text, Console console) {
    for (int i = 0; i < text.sentenceCount(); i++) {
      console.print(String.join(" ", text.sentence(i)));
    }
    return DONE;
  }
}
