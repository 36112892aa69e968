package org.dikte.server.learning;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.dikte.learning.profile.Learned;
import org.dikte.learning.profile.LearningOptions;
import org.dikte.learning.profile.ProfileLearner;
import org.dikte.learning.profile.SpellingLearner;
import org.dikte.lexicon.variants.Variant;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.recognizer.Workers;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Status;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.http.FullDisk;
import org.dikte.server.http.Refusal;
import org.dikte.server.speakers.Profiles;

/**
 * Learns from signed reports and enrolments, one run at a time on one core. A run that is called
 * off or killed changes nothing, and its reports stay in the backlog.
 */
final class Tutor implements AutoCloseable {
  private static final Duration LOOK_EVERY = Duration.ofSeconds(30);

  /** A run waits for a moment when no one dictates, but no longer than this. */
  private static final Duration POSTPONED = Duration.ofHours(1);

  private final Workstation workstation;
  private final Backlog backlog;
  private final History history;
  private final Turns turns;
  private final Retention retention;
  private final Background thread = new Background();
  private final Set<Profiles.Owner> learning = ConcurrentHashMap.newKeySet();
  private final Set<Profiles.Owner> enrolling = ConcurrentHashMap.newKeySet();

  Tutor(
      Workstation workstation, Backlog backlog, History history, Turns turns, Retention retention) {
    this.workstation = workstation;
    this.backlog = backlog;
    this.history = history;
    this.turns = turns;
    this.retention = retention;
  }

  void start() {
    workstation.signing().onSigned(this::noteSigned);
    thread.repeat(LOOK_EVERY, LOOK_EVERY, this::learnWhatIsDue);
  }

  boolean isRunning(Profiles.Owner owner) {
    return learning.contains(owner) || enrolling.contains(owner);
  }

  void hurry(Profiles.Owner owner) {
    backlog.hurry(owner);
    thread.run(this::learnWhatIsDue);
  }

  /** Learns from readings next, and then closes them. */
  void enrol(Profiles.Owner owner, Material readings) {
    if (!enrolling.add(owner)) {
      throw Refusal.conflict("busy", "Your last enrolment is still being learned.");
    }
    thread.run(
        () -> {
          try {
            attempt(owner, List.of(), () -> learn(owner, readings, List.of(), () -> false));
          } finally {
            enrolling.remove(owner);
          }
        });
  }

  /** Calls off a user's run on reports, so that it lets go of its copies of their audio. */
  void callOff(User user) {
    learning.removeIf(owner -> owner.userId() == user.id());
  }

  private void noteSigned(User user, StoredReport report) {
    if (report.status() == Status.FINAL
        && workstation.speakers().settings(user).learn()
        && workstation.takes().of(report).stream().anyMatch(workstation.takes()::hasAudio)) {
      backlog.add(new Profiles.Owner(user.id(), report.language()), report.id());
    }
  }

  /** One run, after which an enrolment that has come meanwhile gets its turn. */
  private void learnWhatIsDue() {
    try {
      Instant now = workstation.clock().instant();
      Optional<Profiles.Owner> due =
          backlog.next(workstation.activity().isQuiet() ? now : now.minus(POSTPONED));
      if (due.isPresent()) {
        List<String> reportIds = backlog.batch(due.get());
        learning.add(due.get());
        boolean roomy = attempt(due.get(), reportIds, () -> learnReports(due.get(), reportIds));
        learning.remove(due.get());
        if (roomy && !thread.isClosed()) {
          thread.run(this::learnWhatIsDue);
        }
      }
    } catch (RuntimeException e) {
      learning.clear();
      workstation.log().failure("looking for reports to learn from", e);
    }
  }

  /**
   * Reports that fail are given up, so that they cannot hold up the rest for good. Returns false if
   * the disk is full; then they stay.
   */
  private boolean attempt(Profiles.Owner owner, List<String> reportIds, Turns.Work run) {
    try {
      turns.inBackground(owner.userId(), run);
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      boolean calledOff =
          e instanceof CancellationException || (!reportIds.isEmpty() && !learning.contains(owner));
      if (!calledOff && !thread.isClosed()) {
        workstation.log().failure("learning", e);
        if (FullDisk.caused(e) && !reportIds.isEmpty()) {
          return false;
        }
        history.addFailure(owner, reportIds.size());
        backlog.remove(reportIds);
      }
    }
    return true;
  }

  private void learnReports(Profiles.Owner owner, List<String> reportIds) throws IOException {
    User user = workstation.accounts().byId(owner.userId());
    try (Material material = new Material(workstation.uploads())) {
      if (workstation.speakers().settings(user).learn()) {
        // The user may have had all forgotten while this run waited for its turn.
        for (String id : backlog.batch(owner).stream().filter(reportIds::contains).toList()) {
          material.addReport(workstation.reports().get(user, id), workstation.takes());
        }
      }
      if (material.recordings().isEmpty()) {
        backlog.remove(reportIds);
      } else {
        learn(
            owner,
            material,
            reportIds,
            () -> turns.isWanted(user.id()) || !learning.contains(owner));
      }
    }
  }

  private void learn(
      Profiles.Owner owner, Material material, List<String> reportIds, BooleanSupplier calledOff)
      throws IOException {
    Profiles profiles = workstation.profiles();
    ModelFolder model = workstation.languages().folder(owner.language());
    try (material;
        Workers worker = new Workers(1)) {
      Pace pace = new Pace(worker, workstation.activity()::isQuiet, calledOff);
      Path copy = profiles.begin(owner);
      Learned learned =
          new ProfileLearner(model, copy, LearningOptions.DEFAULT, worker, pace)
              .learn(material.recordings());
      boolean updated = learned.verdict() == Learned.Verdict.UPDATED;
      Optional<SpeechNetwork> network = workstation.languages().network(owner.language());
      List<Variant> spellings =
          updated && network.isPresent()
              ? new SpellingLearner(model, copy, network.get(), worker, pace).learn(false).added()
              : List.of();
      Runnable note =
          () -> {
            history.addRun(owner, learned, spellings);
            backlog.remove(reportIds);
          };
      if (updated) {
        profiles.commit(owner, note);
        retention.trim(owner);
      } else {
        workstation.database().atomically(note);
      }
    } finally {
      profiles.tidy(owner);
    }
  }

  @Override
  public void close() {
    thread.close();
  }
}
