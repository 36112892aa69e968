package org.dikte.benchmarks;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.corpora.io.InputException;

/** Audio as the peers take it: 16 kHz, mono, 16 bits, little-endian. */
public final class Pcm {
  private static final int RATE = 16_000;
  private static final int BYTES_PER_SECOND = RATE * Short.BYTES;

  private Pcm() {}

  public static byte[] decode(Path audio) throws IOException {
    return bytes(samples(audio, RATE));
  }

  public static float[] samples(Path audio, int rate) throws IOException {
    FloatArrayList samples = new FloatArrayList();
    try (AudioReader reader = AudioReader.open(audio, rate)) {
      float[] buffer = new float[rate];
      for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
        samples.addElements(samples.size(), buffer, 0, count);
      }
    }
    if (samples.isEmpty()) {
      throw new InputException(audio, "there is no sound in this file; leave it out");
    }
    return samples.toFloatArray();
  }

  public static byte[] bytes(float[] samples) {
    var bytes = new ByteArrayOutputStream();
    for (float exact : samples) {
      int sample = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(exact)));
      bytes.write(sample);
      bytes.write(sample >> Byte.SIZE);
    }
    return bytes.toByteArray();
  }

  /** The audio a little faster or slower, by linear interpolation. Pitch and formants move too. */
  public static byte[] atSpeed(byte[] samples, double speed) {
    ShortBuffer in = ByteBuffer.wrap(samples).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    int count = (int) ((in.limit() - 1) / speed);
    ByteBuffer out = ByteBuffer.allocate(count * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < count; i++) {
      int at = (int) (i * speed);
      double share = i * speed - at;
      out.putShort((short) Math.round((1 - share) * in.get(at) + share * in.get(at + 1)));
    }
    return out.array();
  }

  public static byte[] silence(int seconds) {
    return new byte[seconds * BYTES_PER_SECOND];
  }

  public static Path write(byte[] samples, Path wav) throws IOException {
    return write(samples, RATE, wav);
  }

  public static Path write(byte[] samples, int rate, Path wav) throws IOException {
    return write(new ByteArrayInputStream(samples), rate, samples.length / Short.BYTES, wav);
  }

  public static double seconds(byte[] samples) {
    return samples.length / (double) BYTES_PER_SECOND;
  }

  /** Writes a WAV file of exactly this length: the recordings in order, as often as it takes. */
  public static Path writeLoop(List<Path> recordings, long seconds, Path wav) throws IOException {
    long length = seconds * BYTES_PER_SECOND;
    var once = new ByteArrayOutputStream();
    for (int i = 0; i < recordings.size() && once.size() < length; i++) {
      once.writeBytes(decode(recordings.get(i)));
    }
    byte[] round = once.toByteArray();
    List<ByteArrayInputStream> rounds =
        Stream.generate(() -> new ByteArrayInputStream(round))
            .limit(length / round.length + 1)
            .toList();
    return write(
        new SequenceInputStream(Collections.enumeration(rounds)), RATE, seconds * RATE, wav);
  }

  private static Path write(InputStream samples, int rate, long count, Path wav)
      throws IOException {
    AudioFormat format = new AudioFormat(rate, Short.SIZE, 1, true, false);
    try (var audio = new AudioInputStream(samples, format, count)) {
      AudioSystem.write(audio, AudioFileFormat.Type.WAVE, wav.toFile());
    }
    return wav;
  }
}
