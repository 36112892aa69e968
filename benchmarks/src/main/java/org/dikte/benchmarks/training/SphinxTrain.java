package org.dikte.benchmarks.training;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.manifest.Recording;

/**
 * Debian's SphinxTrain with the settings that it ships, which are its recipe for AN4, and Debian's
 * PocketSphinx as that recipe decodes with it.
 */
final class SphinxTrain {
  private static final Path BINARIES = Path.of("/usr/lib/sphinxtrain");
  private static final Path DECODER = Path.of("/usr/bin/pocketsphinx_batch");

  /** The stages that those settings switch on. Debian's own launcher does not find them. */
  private static final List<String> STAGES =
      List.of(
          "000.comp_feat/slave_feat.pl",
          "00.verify/verify_all.pl",
          "20.ci_hmm/slave_convg.pl",
          "30.cd_hmm_untied/slave_convg.pl",
          "40.buildtrees/slave.treebuilder.pl",
          "45.prunetree/slave.state-tying.pl",
          "50.cd_hmm_tied/slave_convg.pl");

  private final Path home;
  private final Path task;

  /** Works in a folder whose {@code wav} holds each recording as {@code ID.wav}. */
  SphinxTrain(Path task) throws IOException {
    this.task = task;
    try (Stream<Path> libraries = Files.list(Path.of("/usr/lib"))) {
      home =
          libraries
              .map(library -> library.resolve("sphinxtrain"))
              .filter(folder -> Files.isDirectory(folder.resolve("scripts")))
              .filter(folder -> Files.isExecutable(DECODER))
              .findFirst()
              .orElseThrow(
                  () ->
                      new InputException(
                          "install the packages sphinxtrain, sphinxbase-utils and pocketsphinx"));
    }
  }

  /** Writes what the recipe reads. With more than one part, its passes run side by side. */
  void prepare(List<Recording> recordings, Lexicon lexicon, int parts) throws IOException {
    Path etc = Files.createDirectories(task.resolve("etc"));
    Set<String> phones = new TreeSet<>(Set.of("SIL"));
    for (String word : lexicon.words()) {
      lexicon.pronunciations(word).forEach(said -> phones.addAll(said.phones()));
    }
    LexiconFile.write(lexicon, etc.resolve("task.dic"));
    Files.write(etc.resolve("task.phone"), phones);
    Files.write(etc.resolve("task.filler"), List.of("<s> SIL", "</s> SIL", "<sil> SIL"));
    Files.write(etc.resolve("task_train.fileids"), recordings.stream().map(Recording::id).toList());
    Files.write(
        etc.resolve("task_train.transcription"),
        recordings.stream().map(one -> "<s> " + one.text() + " </s> (" + one.id() + ")").toList());
    // Its first stage wants a test set too, and is given the least that it takes.
    Files.write(etc.resolve("task_test.fileids"), List.of(recordings.get(0).id()));
    Files.write(etc.resolve("feat.params"), Files.readAllBytes(home.resolve("etc/feat.params")));
    String settings =
        Files.readString(home.resolve("etc/sphinx_train.cfg"))
            .replace("___DB_NAME___", "task")
            .replace("___BASE_DIR___", task.toString())
            .replace("___SPHINXTRAIN_DIR___", home.toString())
            .replace("___SPHINXTRAIN_BIN_DIR___", BINARIES.toString());
    if (parts > 1) {
      settings =
          settings
              .replace("$CFG_NPART = 1;", "$CFG_NPART = " + parts + ";")
              .replace("= \"Queue\";", "= \"Queue::POSIX\";");
    }
    Files.writeString(etc.resolve("sphinx_train.cfg"), settings);
  }

  /** It has a time limit, since its queue for several parts can wait for ever. */
  List<Object> command() {
    List<Object> command = new ArrayList<>(List.of("env", "-C", task, "PERL5LIB=" + task));
    command.addAll(List.of("timeout", "15m", "sh", "-ec", "for s; do perl \"$s\"; done", "sh"));
    STAGES.forEach(stage -> command.add(home.resolve("scripts").resolve(stage)));
    return command;
  }

  Path model() {
    return task.resolve("model_parameters/task.cd_cont_200");
  }

  /** Decodes the WAV files whose ids a file lists, into lines of {@code words (id score)}. */
  List<Object> decoder(Path model, Path languageModel, Path ids, Path hypotheses) {
    List<Object> command = new ArrayList<>(List.of(DECODER, "-hmm", model, "-lm", languageModel));
    command.addAll(List.of("-dict", task.resolve("etc/task.dic"), "-ctl", ids, "-hyp", hypotheses));
    command.addAll(List.of("-cepdir", task.resolve("wav"), "-cepext", ".wav"));
    command.addAll(List.of("-adcin", "yes", "-adchdr", "44"));
    command.addAll(List.of("-lw", "10", "-beam", "1e-80", "-wbeam", "1e-40", "-wip", "0.2"));
    return command;
  }
}
