package org.dikte.app;

import static org.dikte.corpora.presentation.Wording.counted;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.profile.Check;
import org.dikte.learning.profile.Crew;
import org.dikte.learning.profile.Learned;
import org.dikte.learning.profile.LearningOptions;
import org.dikte.learning.profile.Part;
import org.dikte.learning.profile.ProfileLearner;
import org.dikte.learning.profile.SpellingLearner;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code dikte learn}: the offline loop that fills a speaker's profile. */
@Command(
    name = "learn",
    description = {
      "Learn a speaker's pronunciations, voice, phrases and words.",
      "Each recording is learned once. The old profile stays if the new one is worse."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LearnCommand extends Subcommand {
  @Spec private CommandSpec spec;

  @Option(
      names = "--manifest",
      paramLabel = "FILE",
      description =
          "A table with the columns audio and text. The text may be spoken words or the corrected report. Without it, the profile is learned again if its model has changed.")
  private @Nullable Path manifest;

  @Mixin private final ProfileOutput output = new ProfileOutput();

  @Option(names = "--speaker", paramLabel = "NAME", description = "Use only this speaker's rows.")
  private @Nullable String speaker;

  @Option(
      names = "--held-out",
      paramLabel = "FILE",
      description = "A manifest to check the profile on. Default: a fifth of the new recordings.")
  private @Nullable Path heldOut;

  @Option(names = "--force", description = "Keep the new profile without checking it.")
  private boolean force;

  @Option(names = "--no-variants", description = "Learn no pronunciations.")
  private boolean noVariants;

  @Option(names = "--no-adaptation", description = "Do not adapt the acoustic model.")
  private boolean noAdaptation;

  @Option(names = "--no-lm", description = "Build no personal language model.")
  private boolean noLanguageModel;

  @Option(names = "--no-new-words", description = "Do not add the words that the model lacks.")
  private boolean noNewWords;

  @Mixin private final ModelChoice model = new ModelChoice();
  @Mixin private final EngineChoice engine = new EngineChoice();
  @Mixin private final ThreadCount threads = new ThreadCount();

  @Override
  protected int run(Console console) throws IOException {
    Path profile = output.folder();
    if (manifest == null && !Files.isDirectory(profile)) {
      throw new ParameterException(spec.commandLine(), "A new profile needs --manifest");
    }
    List<Recording> recordings = rows(manifest);
    long speakers = recordings.stream().map(Recording::speaker).distinct().count();
    if (speakers > 1) {
      console.tell(
          "the manifest has "
              + speakers
              + " speakers, and a profile is best for one; see --speaker");
    }
    LearningOptions options = new LearningOptions(parts(), rows(heldOut), force);
    ModelFolder folder = model.open();
    Optional<SpeechNetwork> network =
        noVariants ? Optional.empty() : engine.open(folder.readLanguage(), threads.get());
    Optional<Crew> crew =
        cluster().isEmpty() ? Optional.empty() : Optional.of(cluster().get().crew(model.source()));
    Learned learned;
    try (Workers workers = new Workers(threads.get());
        Bars bars = new Bars(console)) {
      learned = new ProfileLearner(folder, profile, options, workers, crew, bars).learn(recordings);
      bars.endTask();
      print(learned, console);
      if (network.isPresent()) {
        var spelled =
            new SpellingLearner(folder, profile, network.get(), workers, bars).learn(force);
        bars.endTask();
        print(spelled, console);
      }
    }
    if (learned.failed() > 0) {
      console.tell(learned.failed() + " of " + recordings.size() + " recordings could not be used");
    }
    return learned.failed() == 0 ? DONE : INPUT_FAILED;
  }

  private List<Recording> rows(@Nullable Path file) throws IOException {
    if (file == null) {
      return List.of();
    }
    List<Recording> rows =
        Manifest.read(textFile(file), "text").stream()
            .filter(row -> speaker == null || row.speaker().equals(speaker))
            .toList();
    if (rows.isEmpty()) {
      throw new InputException(file, "no row has the speaker \"" + speaker + "\"");
    }
    return rows;
  }

  private Set<Part> parts() {
    Set<Part> parts = EnumSet.allOf(Part.class);
    parts.removeIf(
        part ->
            switch (part) {
              case VARIANTS -> noVariants;
              case ADAPTATION -> noAdaptation;
              case LANGUAGE_MODEL -> noLanguageModel;
              case NEW_WORDS -> noNewWords;
            });
    if (parts.isEmpty()) {
      throw new ParameterException(spec.commandLine(), "Every part is switched off");
    }
    return parts;
  }

  private void print(Learned learned, Console console) {
    learned.checks().forEach(check -> print(check, console));
    if (learned.known() > 0) {
      console.print("Skipped " + counted(learned.known(), "recording") + " that the profile has.");
    }
    console.print(
        switch (learned.verdict()) {
          case NOTHING_NEW -> "There is nothing new to learn.";
          case KEPT_OLD ->
              "The new profile is worse, so the old one is kept. Check that the recordings are this"
                  + " speaker's and the texts are right, then try again with more, or use --force.";
          case UPDATED ->
              String.format(
                  Locale.ROOT,
                  "Learned from %s (%.1f min)%s. Added %s and %s to %s",
                  counted(learned.recordings(), "recording"),
                  learned.audio().toMillis() / 60_000.0,
                  learned.checks().isEmpty() ? ", unchecked" : "",
                  counted(learned.variants().size(), "pronunciation"),
                  counted(learned.newWords().size(), "new word"),
                  learned.variantsFile());
        });
  }

  private static void print(SpellingLearner.Outcome outcome, Console console) {
    outcome.check().ifPresent(check -> print(check, console));
    if (outcome.check().filter(Check::isWorse).isPresent()) {
      console.print("The network's new spellings do worse, so they are left out.");
    } else if (!outcome.added().isEmpty()) {
      console.print(
          "Added " + counted(outcome.added().size(), "spelling") + " to " + outcome.file());
    }
  }

  private static void print(Check check, Console console) {
    console.print(
        String.format(
            Locale.ROOT,
            "Errors in %s of %s: %d before, %d after.",
            counted(check.before().referenceWords(), "word"),
            counted(
                check.recordings(), check.heldOut() ? "held-out recording" : "earlier recording"),
            check.before().errors(),
            check.after().errors()));
  }
}
