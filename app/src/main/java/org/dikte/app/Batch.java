package org.dikte.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.profile.Profile;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * The options that {@code transcribe} and {@code evaluate} share, and the run over their
 * recordings.
 */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Batch {
  private static final int PROGRESS_STEPS = 100;

  /** The manifest columns that tell what an exam is about. */
  private static final List<String> CONTEXT_COLUMNS =
      List.of("exam", "indication", "prior", "context");

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Mixin final ModelChoice model = new ModelChoice();
  @Mixin private final EngineChoice engine = new EngineChoice();

  @Option(
      names = "--context",
      paramLabel = "TEXT",
      description =
          "The exam, the indication or a prior report, to make related words likelier. A manifest may also have the columns exam, indication and prior.")
  private String context = "";

  @Option(
      names = "--nbest",
      paramLabel = "N",
      description = "The size of the n-best list. Default: ${DEFAULT-VALUE}.")
  private int nBest = 10;

  @Option(
      names = "--profile",
      paramLabel = "DIR",
      description = "A speaker's profile, from learn or lexicon add.")
  private @Nullable Path profile;

  @Mixin private final ThreadCount threads = new ThreadCount();

  private record Outcome(@Nullable Transcript transcript, List<String> messages) {}

  int nBest() {
    return nBest;
  }

  /** The chosen model, with the profile and the network over it if there are any. */
  Model loadModel(Console console) throws IOException {
    ModelFolder folder = model.open();
    if (profile == null) {
      Model plain = Model.of(folder.readParts());
      return plain.withNetwork(engine.open(plain.language(), threads.get()));
    }
    Profile opened =
        Profile.open(profile, folder, engine.open(folder.readLanguage(), threads.get()));
    opened.warnings().forEach(console::tell);
    return opened.model();
  }

  /** Refuses numbers out of range, before any work is done. */
  void check() {
    threads.get();
    if (nBest < 1 || nBest > Options.MAX_N_BEST) {
      throw new ParameterException(
          spec.commandLine(), "--nbest must be from 1 to " + Options.MAX_N_BEST);
    }
  }

  /**
   * Gives each recording's transcript in order, or nothing for one that cannot be read, which is
   * named. Returns the exit status.
   */
  int run(
      Model loaded,
      List<Recording> recordings,
      boolean withNBest,
      Console console,
      BiConsumer<Recording, Optional<Transcript>> results) {
    int[] failures = {0};
    try (Workers workers = new Workers(threads.get());
        Progress progress =
            console.progress("Transcribing", (long) recordings.size() * PROGRESS_STEPS)) {
      workers.inOrder(
          recordings,
          recording -> {
            Options options = new Options(contextOf(recording), withNBest ? nBest : 1);
            return transcribe(loaded, recording, options, workers, progress);
          },
          (recording, outcome) -> {
            progress.clear();
            outcome.messages().forEach(console::tell);
            failures[0] += outcome.transcript() == null ? 1 : 0;
            results.accept(recording, Optional.ofNullable(outcome.transcript()));
          });
    }
    if (failures[0] > 0 && recordings.size() > 1) {
      console.tell(failures[0] + " of " + recordings.size() + " recordings could not be read");
    }
    return failures[0] == 0 ? Subcommand.DONE : Subcommand.INPUT_FAILED;
  }

  private static Outcome transcribe(
      Model model, Recording recording, Options options, Workers workers, Progress progress) {
    long[] stepped = {0};
    DoubleConsumer advance =
        share -> {
          long steps = (long) (share * PROGRESS_STEPS);
          progress.step(steps - stepped[0]);
          stepped[0] = steps;
        };
    try {
      Transcript transcript = model.transcribe(recording.audio(), options, workers, advance);
      return new Outcome(
          transcript,
          transcript.warnings().stream()
              .map(warning -> recording.audio() + ": " + warning)
              .toList());
    } catch (IOException e) {
      return new Outcome(null, List.of(InputException.describe(e)));
    } finally {
      advance.accept(1);
    }
  }

  private String contextOf(Recording recording) {
    StringBuilder all = new StringBuilder(context);
    for (String column : CONTEXT_COLUMNS) {
      all.append('\n').append(recording.columns().getOrDefault(column, ""));
    }
    return all.toString().strip();
  }
}
