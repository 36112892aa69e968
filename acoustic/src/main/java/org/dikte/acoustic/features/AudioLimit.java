package org.dikte.acoustic.features;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.corpora.io.InputException;

/**
 * How long a recording may be, where all of it is held in memory.
 *
 * @param remedy what a user should do about a longer one
 */
public record AudioLimit(int seconds, String remedy) {
  public static final AudioLimit NONE = new AudioLimit(Integer.MAX_VALUE, "split it");

  private static final int BUFFER_SAMPLES = 1 << 14;

  /**
   * What is known of a file once it has been read.
   *
   * @param warnings what a user should know about it, such as that it was cut off
   */
  public record Read(long millis, int sourceSampleRate, List<String> warnings) {}

  /**
   * Hands on the samples of a file of any format, mono and at this rate.
   *
   * @throws InputException if it is unreadable, and as soon as it turns out to be too long
   */
  public Read read(Path file, int sampleRate, ObjIntConsumer<float[]> samples) throws IOException {
    try (AudioReader audio = AudioReader.open(file, sampleRate)) {
      float[] buffer = new float[BUFFER_SAMPLES];
      long total = 0;
      for (int count = audio.read(buffer); count >= 0; count = audio.read(buffer)) {
        total += count;
        if (total > (long) seconds * sampleRate) {
          String limit = seconds < 120 ? seconds + " s" : seconds / 60 + " minutes";
          throw new InputException(file, "it is longer than " + limit + "; " + remedy);
        }
        samples.accept(buffer, count);
      }
      return new Read(total * 1000 / sampleRate, audio.sourceSampleRate(), audio.warnings());
    }
  }
}
