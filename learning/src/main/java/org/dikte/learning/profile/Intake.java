package org.dikte.learning.profile;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dikte.corpora.manifest.Recording;

/** Sorts the rows of a manifest into those that a profile has, new lessons, and failures. */
final class Intake {
  private final Lessons store;
  private final Map<String, List<Lesson>> learnedByText;

  /** By the digest of their audio, so that a recording that is listed twice counts once. */
  private final Map<String, Lesson> fresh = new LinkedHashMap<>();

  private int known;
  private int failed;

  Intake(Lessons store, List<Lesson> learned) {
    this.store = store;
    this.learnedByText = learned.stream().collect(groupingBy(Lesson::text));
  }

  void take(List<Recording> recordings, Desk desk, Jobs jobs) throws IOException {
    try {
      jobs.send(
          "Aligning",
          desk,
          recordings,
          this::examination,
          (recording, finding) -> admit(recording, finding, jobs.observer()));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  List<Lesson> fresh() {
    return List.copyOf(fresh.values());
  }

  /** Whether a lesson's recording has come again with another text. */
  boolean corrects(Lesson lesson) {
    return fresh.containsKey(lesson.audioDigest());
  }

  int known() {
    return known;
  }

  int failed() {
    return failed;
  }

  private Examination examination(Recording recording) {
    List<Lesson> same = learnedByText.getOrDefault(recording.text(), List.of());
    return new Examination(
        recording,
        store,
        same.stream().map(Lesson::audioDigest).collect(toSet()),
        same.stream().anyMatch(lesson -> lesson.id().equals(recording.id())));
  }

  private void admit(Recording recording, Examination.Finding finding, Observer observer) {
    finding.messages().forEach(observer::tell);
    Lesson lesson = finding.lesson();
    if (finding.failed()) {
      failed++;
    } else if (lesson == null || fresh.putIfAbsent(lesson.audioDigest(), lesson) != null) {
      known++;
    } else {
      try {
        store.store(lesson, recording.audio());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
