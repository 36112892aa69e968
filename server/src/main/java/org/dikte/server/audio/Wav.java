package org.dikte.server.audio;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** The form in which takes are played and handed to the recognizer. */
public final class Wav {
  private static final int HEADER_BYTES = 44;

  private Wav() {}

  /** The size of the file that {@link #write} makes of a stream. */
  public static long bytes(AudioInputStream audio) {
    return HEADER_BYTES + audio.getFrameLength() * Take.SAMPLE_BYTES;
  }

  static AudioFormat format(int sampleRate) {
    return new AudioFormat(sampleRate, Short.SIZE, 1, true, false);
  }

  /** Makes a WAV file of one that holds only samples. */
  public static void convert(Path samples, int sampleRate, Path wav) throws IOException {
    long count = Files.size(samples) / Take.SAMPLE_BYTES;
    try (OutputStream out = Files.newOutputStream(wav)) {
      write(new AudioInputStream(Files.newInputStream(samples), format(sampleRate), count), out);
    }
  }

  /** Writes a stream of known length, and closes it. */
  public static void write(AudioInputStream audio, OutputStream out) throws IOException {
    try (audio) {
      AudioSystem.write(audio, AudioFileFormat.Type.WAVE, out);
    }
  }
}
