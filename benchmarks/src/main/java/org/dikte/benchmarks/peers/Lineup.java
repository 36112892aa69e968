package org.dikte.benchmarks.peers;

import static org.dikte.benchmarks.peers.Contender.DIKTE;
import static org.dikte.benchmarks.peers.Contender.POCKETSPHINX;
import static org.dikte.benchmarks.peers.Contender.SPHINX4;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.dikte.app.Console;
import org.dikte.benchmarks.GeneralModel;
import org.dikte.benchmarks.Job;
import org.dikte.benchmarks.PocketSphinx;
import org.dikte.benchmarks.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The recognizers of a comparison, all set up with the same words and n-grams. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Lineup {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description =
          "A model in place of the bundled one. The peers get its lexicon and first-pass n-gram, and keep the en-us acoustic model.")
  private @Nullable Path model;

  @Option(names = "--general", description = "Use Sphinx4's general trigram and all of CMUdict.")
  private boolean general;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description = "Some of ${COMPLETION-CANDIDATES}.")
  private Set<Contender> contenders = EnumSet.of(DIKTE, POCKETSPHINX, SPHINX4);

  @Mixin final Workspace workspace = new Workspace();

  /** Those that were asked for, Dikte first. */
  List<Contender> contenders() {
    return contenders.stream().sorted().toList();
  }

  /** Installs, converts and compiles what they need, so that none is charged for it. */
  void prepare(Console console) throws IOException, InterruptedException {
    if (general && model != null) {
      throw new ParameterException(spec.commandLine(), "Give --model or --general, not both");
    }
    console.tell("preparing the recognizers");
    workspace.warmLauncher();
    if (!contenders.equals(Set.of(DIKTE))) {
      PocketSphinx.install(workspace);
    }
    if (general) {
      GeneralModel.unpack(languageModel(), lexicon());
      if (contenders.contains(DIKTE)) {
        model = workspace.file("general");
        GeneralModel.compile(lexicon(), model);
      }
    } else if (contenders.contains(POCKETSPHINX) || contenders.contains(SPHINX4)) {
      workspace.prepare(dikte("export-model", "--out", workspace.file("")));
      workspace.prepare(
          PocketSphinx.driver("compile", workspace.file("first-pass.arpa"), languageModel()));
    }
  }

  /** The command that prints a line of id, tab and spoken words for each recording. */
  List<Object> command(Contender contender, Job job) throws IOException {
    return switch (contender) {
      case DIKTE -> dikte("transcribe", "--manifest", job.manifest(), "--format", "spoken");
      case POCKETSPHINX ->
          PocketSphinx.driver("transcribe", job.listing(), languageModel(), lexicon());
      case SPHINX4 -> StockSphinx4.command(job.listing(), languageModel(), lexicon());
      case POCKETSPHINX_OWN_LM -> PocketSphinx.driver("transcribe", job.listing());
    };
  }

  /** A command of the launcher, with the chosen model. */
  List<Object> dikte(Object... arguments) {
    List<Object> command = Workspace.dikte(arguments);
    if (model != null) {
      command.addAll(List.of("--model", model));
    }
    return command;
  }

  /** Says what each recognizer was given. */
  void describe(Console console) {
    console.print(
        general
            ? "All have Sphinx4's general trigram and CMUdict; Dikte searches with its bigrams, then rescores."
            : "All have Dikte's lexicon and first-pass n-gram; Dikte also rescores.");
    if (contenders.contains(Contender.POCKETSPHINX_OWN_LM)) {
      console.print("The exception is pocketsphinx-own-lm, which has those of its package.");
    }
    console.print(
        "The peers get decoded samples and a binary n-gram; Dikte decodes the audio files itself.");
    console.print(
        "Each figure is of the whole process, with start-up, compilation and garbage collection.");
  }

  private Path languageModel() throws IOException {
    return workspace.file("peers.lm.bin");
  }

  private Path lexicon() throws IOException {
    return workspace.file("lexicon.dict");
  }
}
