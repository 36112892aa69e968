package org.dikte.learning.profile;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.WholeFile;
import org.dikte.corpora.manifest.Recording;

/**
 * The recordings that a profile keeps, so that it can be learned again for another model. Each has
 * a {@link Lesson} and, while it is among the latest, a copy of its audio. They are stored as soon
 * as they are aligned, which lets a run that was killed go on from there.
 */
record Lessons(Path folder) {
  private static final Duration AUDIO_KEPT = Duration.ofHours(2);
  private static final int DIGEST_LENGTH = 24;

  static String digest(Path audio) throws IOException {
    if (Files.exists(audio) && !Files.isRegularFile(audio)) {
      throw new InputException(audio, "this is not a file; give a recording that can be kept");
    }
    try (InputStream in = Files.newInputStream(audio)) {
      return DigestUtils.sha256Hex(in).substring(0, DIGEST_LENGTH);
    }
  }

  /** The lessons that a profile has learned, oldest first. */
  List<Lesson> read(Ledger ledger) throws IOException {
    List<Lesson> lessons = new ArrayList<>();
    for (String key : ledger.lessons()) {
      lessons.add(Lesson.read(file(key)));
    }
    return lessons;
  }

  /** The kept audio of those lessons that have any, with their texts. */
  List<Recording> recordings(List<Lesson> lessons) {
    return lessons.stream()
        .filter(this::hasAudio)
        .map(lesson -> new Recording(lesson.id(), audio(lesson), "", lesson.text(), Map.of()))
        .toList();
  }

  /** A lesson that was stored whole, with its audio. */
  Optional<Lesson> find(String key) throws IOException {
    return Files.exists(file(key))
        ? Optional.of(Lesson.read(file(key))).filter(this::hasAudio)
        : Optional.empty();
  }

  void store(Lesson lesson, Path audio) throws IOException {
    Files.createDirectories(folder);
    WholeFile.replace(
        audio(lesson),
        draft -> {
          try (OutputStream out = Files.newOutputStream(draft)) {
            Files.copy(audio, out);
          }
        });
    WholeFile.replace(file(lesson.key()), lesson::write);
  }

  Path audio(Lesson lesson) {
    return folder.resolve(lesson.audioDigest() + ".audio");
  }

  boolean hasAudio(Lesson lesson) {
    return Files.exists(audio(lesson));
  }

  /** Deletes all but these lessons, and the audio of all but the last of them. */
  void retain(List<Lesson> lessons) throws IOException {
    Set<Path> kept = new HashSet<>();
    lessons.forEach(lesson -> kept.add(file(lesson.key())));
    Lesson.last(lessons, AUDIO_KEPT).forEach(lesson -> kept.add(audio(lesson)));
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(Files.createDirectories(folder), "*.{lesson,audio,draft}")) {
      for (Path file : files) {
        if (!kept.contains(file)) {
          Files.delete(file);
        }
      }
    }
  }

  private Path file(String key) {
    return folder.resolve(key + ".lesson");
  }
}
