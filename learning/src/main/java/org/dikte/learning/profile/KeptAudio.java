package org.dikte.learning.profile;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;

/** The copies of recordings that a profile keeps, for those who must delete audio on time. */
public final class KeptAudio {
  private KeptAudio() {}

  /** Deletes the audio of each recording whose id fails a test. What was learned from it stays. */
  public static void retain(Path profile, Predicate<String> keep) throws IOException {
    Lessons lessons = new ProfileFolder(profile).lessons();
    if (!Files.isDirectory(lessons.folder())) {
      return;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(lessons.folder(), "[!.]*.lesson")) {
      for (Path file : files) {
        Lesson lesson = Lesson.read(file);
        if (lessons.hasAudio(lesson) && !keep.test(lesson.id())) {
          Files.deleteIfExists(lessons.audio(lesson));
        }
      }
    }
  }
}
