package org.dikte.learning.profile;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.dikte.acoustic.adaptation.Adaptation;
import org.dikte.acoustic.adaptation.AdaptationStatistics;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.profile.Learned.Verdict;
import org.dikte.lexicon.variants.Variant;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.Workers;

/**
 * The offline loop: learns a speaker's pronunciations, voice, phrases and words from recordings and
 * their corrected texts.
 *
 * <p>Some of the new recordings are set aside at first. If what is learned from the others does no
 * worse on those, nor on recordings of earlier runs, they are learned too and the profile is
 * replaced, all at once. A run that fails or is killed leaves the profile as it was.
 */
public final class ProfileLearner {
  /** One recording in so many is set aside, up to a length of audio. */
  private static final int HELD_OUT_ONE_IN = 5;

  private static final Duration HELD_OUT = Duration.ofMinutes(5);
  private static final Duration RECALLED = Duration.ofMinutes(2);

  private final Toolkit tools;
  private final ProfileFolder folder;
  private final Lessons store;
  private final LearningOptions options;
  private final Jobs jobs;

  /** Prepares to learn into a folder, which is made if it is not there. */
  public ProfileLearner(
      ModelFolder model, Path profile, LearningOptions options, Workers workers, Observer observer)
      throws IOException {
    this(model, profile, options, workers, Optional.empty(), observer);
  }

  /** The same, with a crew that aligns and recognises the recordings if there is one. */
  public ProfileLearner(
      ModelFolder model,
      Path profile,
      LearningOptions options,
      Workers workers,
      Optional<Crew> crew,
      Observer observer)
      throws IOException {
    this.tools = new Toolkit(model);
    this.folder = new ProfileFolder(profile);
    this.store = folder.lessons();
    this.options = options;
    this.jobs = new Jobs(workers, crew, observer);
  }

  /**
   * Learns from those recordings that the profile has not had. One that cannot be used is named to
   * the observer and left out. With no recordings, a profile is only brought up to its model.
   */
  public Learned learn(List<Recording> recordings) throws IOException {
    Closeable lock = folder.lock(tools.origin);
    try (lock) {
      Ledger ledger = folder.readLedger(tools.origin);
      ReviewedVariants file = folder.readVariants(ledger, tools.origin, tools.parts);
      List<Lesson> old = store.read(ledger);
      Intake intake = new Intake(store, old);
      intake.take(recordings, new Desk(tools, overlayToHear(recordings, ledger)), jobs);
      Optional<String> reason = reasonToStartOver(ledger, old, intake);
      reason.ifPresent(why -> jobs.observer().tell(why + ", so the profile is learned again"));

      List<Lesson> all = new ArrayList<>(old);
      all.removeIf(intake::corrects);
      all.addAll(intake.fresh());
      List<Lesson> due = reason.isPresent() ? all : intake.fresh();
      Course.Start start = reason.isPresent() ? afresh(file) : resumed(ledger, file, old);
      Course course = new Course(tools, jobs, store, options.parts(), start);
      List<Check> checks = due.isEmpty() ? List.of() : takeChecked(course, start, due);
      boolean updated = !due.isEmpty() && checks.stream().noneMatch(Check::isWorse);
      if (updated) {
        save(course, ledger, all, reason.isPresent());
        if (course.trial().isWon() && !start.trial().isWon()) {
          jobs.observer()
              .tell(
                  "this speaker reads terms as they are spelled; allowing for that "
                      + course.trial().evidence());
        }
      }
      store.retain(updated ? all : old);
      return new Learned(
          updated ? Verdict.UPDATED : due.isEmpty() ? Verdict.NOTHING_NEW : Verdict.KEPT_OLD,
          due.size(),
          Duration.ofMillis(due.stream().mapToLong(Lesson::millis).sum()),
          intake.known(),
          intake.failed(),
          checks,
          updated ? List.copyOf(course.variants()) : List.of(),
          updated ? course.newWords().stream().map(Variant::word).distinct().toList() : List.of(),
          folder.variantsFile());
    }
  }

  /** Sounds that are borrowed from another language must first be moved toward the speaker. */
  private Overlay overlayToHear(List<Recording> recordings, Ledger ledger) throws IOException {
    Overlay plain = Overlay.of(List.of());
    if (recordings.isEmpty() || PackLexicon.of(tools.parts.language()).map().phones().isEmpty()) {
      return plain;
    }
    Optional<Adaptation> learned = folder.readAdaptation(ledger, tools.origin, tools.parts);
    Optional<Adaptation> voice =
        learned.isPresent() ? learned : Acquaintance.with(recordings, tools, jobs);
    return voice.map(plain::with).orElse(plain);
  }

  /** What has been learned cannot be taken out again, so each of these means starting over. */
  private Optional<String> reasonToStartOver(Ledger ledger, List<Lesson> old, Intake intake) {
    if (old.isEmpty()) {
      return Optional.empty();
    }
    if (!ledger.origin().equals(tools.origin)) {
      return Optional.of("the model has changed");
    }
    if (!ledger.parts().equals(options.parts())) {
      return Optional.of("other parts are switched on than last time");
    }
    return old.stream()
        .filter(intake::corrects)
        .findFirst()
        .map(lesson -> "the text of " + lesson.id() + " has changed");
  }

  private Course.Start afresh(ReviewedVariants file) {
    return new Course.Start(
        Overlay.of(file.withoutLearned().usable()),
        new AdaptationStatistics(tools.parts.acoustic()),
        ReadingTrial.UNTRIED,
        List.of(),
        file.reviewed());
  }

  private Course.Start resumed(Ledger ledger, ReviewedVariants file, List<Lesson> old)
      throws IOException {
    return new Course.Start(
        new Overlay(
            file.usable(),
            folder.readReadings(file, tools.parts),
            folder.readAdaptation(ledger, tools.origin, tools.parts),
            folder.readPersonalModel()),
        folder.readStatistics(tools.parts.acoustic()),
        folder.readReadingTrial(),
        old,
        file.reviewed());
  }

  /** Takes the lessons, but stops short of those that were set aside if a check fails. */
  private List<Check> takeChecked(Course course, Course.Start start, List<Lesson> due)
      throws IOException {
    if (options.force()) {
      course.take(due);
      return List.of();
    }
    List<Lesson> aside = options.heldOut().isEmpty() ? setAside(due) : List.of();
    course.take(due.stream().filter(lesson -> !aside.contains(lesson)).toList());
    Model old = start.overlay().over(tools.parts);
    Model next = course.overlay().over(tools.parts);
    List<Check> checks = new ArrayList<>();
    List<Recording> heldOut = aside.isEmpty() ? options.heldOut() : store.recordings(aside);
    if (!heldOut.isEmpty()) {
      checks.add(Check.of(true, heldOut, old, next, jobs));
    }
    List<Lesson> earlier = start.lessons().stream().filter(store::hasAudio).toList();
    if (!earlier.isEmpty()) {
      checks.add(
          Check.of(false, store.recordings(Lesson.last(earlier, RECALLED)), old, next, jobs));
    }
    if (checks.stream().noneMatch(Check::isWorse)) {
      course.take(aside);
    }
    return checks;
  }

  /** The digests put the lessons in an order that is random, and the same in every run. */
  private List<Lesson> setAside(List<Lesson> lessons) {
    List<Lesson> shuffled =
        lessons.stream()
            .filter(store::hasAudio)
            .sorted(Comparator.comparing(Lesson::audioDigest))
            .toList();
    int count = shuffled.size() < 2 ? 0 : Math.max(1, shuffled.size() / HELD_OUT_ONE_IN);
    return Lesson.first(shuffled.subList(0, count), HELD_OUT);
  }

  /** The variants file is read again, as a person may have edited it during the run. */
  private void save(Course course, Ledger ledger, List<Lesson> lessons, boolean afresh)
      throws IOException {
    ReviewedVariants present = folder.readVariants(ledger, tools.origin, tools.parts);
    ReviewedVariants file =
        (afresh ? present.withoutLearned() : present)
            .plus(course.newWords())
            .plus(course.variants());
    if (course.overlay().readings().isPresent()) {
      file = file.plusReadings(course.trial().evidence());
    }
    List<String> keys = lessons.stream().map(Lesson::key).toList();
    folder.write(
        new Ledger(tools.origin, options.parts(), keys, file.offered(), file.reviewed()),
        file.lines(),
        course);
  }
}
