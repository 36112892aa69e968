package org.dikte.corpora.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dikte.corpora.Programs;

/** Builds test signals and files, and reads them back. */
final class Sounds {
  record Heard(float[] samples, List<String> warnings) {}

  private Sounds() {}

  /** A sweep from 200 to 3000 Hz: it fits every rate, and matches itself at only one lag. */
  static float[] sweep(int rate, double seconds, double amplitude) {
    float[] samples = new float[(int) Math.round(rate * seconds)];
    for (int i = 0; i < samples.length; i++) {
      double t = (double) i / rate;
      samples[i] = (float) (amplitude * Math.sin(2 * Math.PI * (200 + 1400 * t / seconds) * t));
    }
    return samples;
  }

  static byte[] wav(int rate, float[]... channels) {
    return wav(rate, 4, channels);
  }

  /** A 16-bit WAV file with a LIST chunk of the given size before its data, at offset 44 + size. */
  static byte[] wav(int rate, int listBytes, float[]... channels) {
    int frameBytes = 2 * channels.length;
    int dataBytes = frameBytes * channels[0].length;
    ByteBuffer out = ByteBuffer.allocate(52 + listBytes + dataBytes).order(ByteOrder.LITTLE_ENDIAN);
    out.put(ascii("RIFF")).putInt(out.capacity() - 8).put(ascii("WAVEfmt ")).putInt(16);
    out.putShort((short) 1).putShort((short) channels.length).putInt(rate);
    out.putInt(rate * frameBytes).putShort((short) frameBytes).putShort((short) 16);
    out.put(ascii("LIST")).putInt(listBytes).put(Arrays.copyOf(ascii("INFO"), listBytes));
    out.put(ascii("data")).putInt(dataBytes);
    for (int i = 0; i < channels[0].length; i++) {
      for (float[] channel : channels) {
        out.putShort((short) Math.max(-32767, Math.min(32767, Math.round(channel[i]))));
      }
    }
    return out.array();
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  static Path ffmpeg(Path source, String options, Path target) throws IOException {
    List<String> command = new ArrayList<>(List.of("ffmpeg", "-nostdin", "-i", source.toString()));
    command.addAll(List.of(options.split(" ")));
    command.add(target.toString());
    Programs.run(command);
    return target;
  }

  static Heard hear(Path file) throws IOException {
    FloatBuffer all = FloatBuffer.allocate(200_000);
    try (AudioReader reader = AudioReader.open(file, 16000)) {
      float[] buffer = new float[1000];
      for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
        all.put(buffer, 0, count);
      }
      return new Heard(Arrays.copyOf(all.array(), all.position()), reader.warnings());
    }
  }

  /** The signal-to-noise ratio in dB, away from the edges, at the best delay up to a limit. */
  static double snr(float[] expected, float[] actual, int maxDelay) {
    double best = Double.NEGATIVE_INFINITY;
    for (int delay = 0; delay <= maxDelay; delay++) {
      double signal = 0;
      double noise = 0;
      for (int i = 500; i < Math.min(expected.length, actual.length - delay) - 500; i++) {
        double error = expected[i] - actual[i + delay];
        signal += (double) expected[i] * expected[i];
        noise += error * error;
      }
      best = Math.max(best, 10 * Math.log10(signal / noise));
    }
    return best;
  }
}
