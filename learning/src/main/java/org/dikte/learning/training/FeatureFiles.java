package org.dikte.learning.training;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.WholeFile;
import org.dikte.learning.profile.Observer;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the features of a run on disk and maps them, so that the heap does not grow with the audio.
 * Each file holds the next recordings in order, and appears whole or not at all. A run that was
 * killed goes on after the last.
 */
final class FeatureFiles implements Closeable {
  private static final String KIND = "dikte-features";
  private static final int VERSION = 1;

  /** A file is closed once it holds an hour. */
  private static final int FILE_FRAMES = 360_000;

  private static final int ANOTHER = 1;
  private static final int END = 0;

  private final Path folder;
  private final List<Sound> sounds = new ArrayList<>();
  private int fileCount;
  private @Nullable BinaryWriter open;
  private int openFrames;

  private FeatureFiles(Path folder) {
    this.folder = folder;
  }

  /** The sound of each audio file, from the folder as far as it has them. */
  static List<Sound> of(
      List<Path> audio, FeatureSettings settings, Path folder, Workers workers, Observer observer)
      throws IOException {
    try (FeatureFiles files = new FeatureFiles(folder)) {
      files.mapEarlier();
      List<Path> left = audio.subList(files.sounds.size(), audio.size());
      observer.begin("Reading audio", left.size());
      workers.inOrder(
          left,
          file -> Sound.of(file, settings),
          (file, sound) -> {
            files.add(sound);
            observer.step();
          });
      files.finishFile();
      return files.sounds;
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  @Override
  public void close() throws IOException {
    if (open != null) {
      open.close();
      open = null;
    }
  }

  private void add(Sound sound) {
    try {
      if (open == null) {
        open = new BinaryWriter(draft(), KIND, VERSION);
        openFrames = 0;
      }
      open.writeInt(ANOTHER);
      sound.write(open);
      openFrames += sound.frameCount();
      if (openFrames >= FILE_FRAMES) {
        finishFile();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void finishFile() throws IOException {
    if (open != null) {
      open.writeInt(END);
      close();
      WholeFile.flush(draft());
      Files.move(draft(), next(), StandardCopyOption.ATOMIC_MOVE);
      mapNext();
    }
  }

  private void mapEarlier() throws IOException {
    try {
      while (Files.exists(next())) {
        mapNext();
      }
    } catch (InputException damaged) {
      Files.delete(next()); // It is made again from the audio.
    }
  }

  private void mapNext() throws IOException {
    BinaryReader in = new BinaryReader(next(), KIND, VERSION);
    in.require(in.isVerified());
    while (in.readInt() != END) {
      sounds.add(Sound.read(in));
    }
    fileCount++;
  }

  private Path draft() {
    return folder.resolve("features.draft");
  }

  private Path next() {
    return folder.resolve("features-" + fileCount + ".bin");
  }
}
