package org.dikte.learning.profile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.manifest.Recording;
import org.jspecify.annotations.Nullable;

/** Sorts the rows of a manifest into those that a profile has, new lessons, and failures. */
final class Intake {
  private final Lessons store;
  private final Study study;
  private final Set<String> knownKeys = new HashSet<>();
  private final Set<List<String>> knownRows = new HashSet<>();

  /** By the digest of their audio, so that a recording that is listed twice counts once. */
  private final Map<String, Lesson> fresh = new LinkedHashMap<>();

  private int known;
  private int failed;

  private record Row(@Nullable Lesson lesson, boolean failed, List<String> messages) {}

  Intake(Lessons store, Study study, List<Lesson> learned) {
    this.store = store;
    this.study = study;
    for (Lesson lesson : learned) {
      knownKeys.add(lesson.key());
      knownRows.add(List.of(lesson.id(), lesson.text()));
    }
  }

  void take(List<Recording> recordings, Jobs jobs) throws IOException {
    try {
      jobs.forEach(
          "Aligning", recordings, this::examine, (r, row) -> admit(r, row, jobs.observer()));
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

  private Row examine(Recording recording) {
    List<String> messages = new ArrayList<>();
    if (Files.notExists(recording.audio())
        && knownRows.contains(List.of(recording.id(), recording.text()))) {
      return new Row(null, false, messages);
    }
    try {
      String digest = Lessons.digest(recording.audio());
      String key = Lesson.key(digest, recording.text());
      if (knownKeys.contains(key)) {
        return new Row(null, false, messages);
      }
      Optional<Lesson> stored = store.find(key);
      Lesson lesson =
          stored.isPresent() ? stored.get() : study.of(recording, digest, messages::add);
      return new Row(lesson, false, messages);
    } catch (IOException e) {
      messages.add(InputException.describe(e));
      return new Row(null, true, messages);
    }
  }

  private void admit(Recording recording, Row row, Observer observer) {
    row.messages.forEach(observer::tell);
    Lesson lesson = row.lesson;
    if (row.failed) {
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
