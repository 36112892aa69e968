package org.dikte.learning.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.manifest.Recording;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Makes a lesson of a row of a manifest, unless the profile has it.
 *
 * @param learnedAudio the digests of the recordings that were learned with this row's text
 * @param learnedRow whether one of those had this row's id, so that its audio may be gone
 */
record Examination(Recording recording, Lessons store, Set<String> learnedAudio, boolean learnedRow)
    implements Errand<Examination.Finding> {
  /** Has no lesson if the row has failed, or has been learned before. */
  record Finding(@Nullable Lesson lesson, boolean failed, List<String> messages) {}

  @Override
  public Finding run(Desk desk, Workers workers) {
    List<String> messages = new ArrayList<>();
    if (learnedRow && Files.notExists(recording.audio())) {
      return new Finding(null, false, messages);
    }
    try {
      String digest = Lessons.digest(recording.audio());
      if (learnedAudio.contains(digest)) {
        return new Finding(null, false, messages);
      }
      Optional<Lesson> stored = store.find(Lesson.key(digest, recording.text()));
      Lesson lesson =
          stored.isPresent()
              ? stored.get()
              : desk.study().of(recording, digest, workers, messages::add);
      return new Finding(lesson, false, messages);
    } catch (IOException e) {
      messages.add(InputException.describe(e));
      return new Finding(null, true, messages);
    }
  }
}
