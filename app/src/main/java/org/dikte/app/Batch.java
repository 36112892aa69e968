package org.dikte.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.dikte.app.Transcription.Outcome;
import org.dikte.corpora.manifest.Recording;
import org.dikte.recognizer.Model;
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

  /** What {@link #loadModel} has loaded. */
  private ModelSetup setup;

  int nBest() {
    return nBest;
  }

  /** The chosen model, with the profile and the network over it if there are any. */
  Model loadModel(Console console) throws IOException {
    ModelSource source = model.source();
    String language = source.open().readLanguageCode();
    setup = new ModelSetup(source, profile, engine.choose(language).orElse(null));
    return setup.load(threads.get(), console::tell);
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
      Optional<Cluster> cluster,
      List<Recording> recordings,
      boolean withNBest,
      Console console,
      BiConsumer<Recording, Optional<Transcript>> results)
      throws IOException {
    List<Transcription> work =
        recordings.stream()
            .map(
                row ->
                    new Transcription(
                        row.audio(), new Options(contextOf(row), withNBest ? nBest : 1)))
            .toList();
    Iterator<Recording> inOrder = recordings.iterator();
    int[] failures = {0};
    Consumer<Outcome> deliver =
        outcome -> {
          Recording recording = inOrder.next();
          Transcript transcript = outcome.transcript();
          if (transcript == null) {
            console.tell(outcome.failure());
            failures[0]++;
          } else {
            transcript
                .warnings()
                .forEach(warning -> console.tell(recording.audio() + ": " + warning));
          }
          results.accept(recording, Optional.ofNullable(transcript));
        };
    if (cluster.isPresent()) {
      cluster.get().transcribe(setup, work, deliver);
    } else {
      runHere(loaded, work, console, deliver);
    }
    if (failures[0] > 0 && recordings.size() > 1) {
      console.tell(failures[0] + " of " + recordings.size() + " recordings could not be read");
    }
    return failures[0] == 0 ? Subcommand.DONE : Subcommand.INPUT_FAILED;
  }

  private void runHere(
      Model loaded, List<Transcription> work, Console console, Consumer<Outcome> results) {
    try (Workers workers = new Workers(threads.get());
        Progress progress = console.progress("Transcribing", (long) work.size() * PROGRESS_STEPS)) {
      workers.inOrder(
          work,
          one -> one.run(loaded, workers, stepper(progress)),
          (one, outcome) -> {
            progress.clear();
            results.accept(outcome);
          });
    }
  }

  /** Turns one recording's share into steps of the whole. */
  private static DoubleConsumer stepper(Progress progress) {
    long[] stepped = {0};
    return share -> {
      long steps = (long) (share * PROGRESS_STEPS);
      progress.step(steps - stepped[0]);
      stepped[0] = steps;
    };
  }

  private String contextOf(Recording recording) {
    StringBuilder all = new StringBuilder(context);
    for (String column : CONTEXT_COLUMNS) {
      all.append('\n').append(recording.columns().getOrDefault(column, ""));
    }
    return all.toString().strip();
  }
}
