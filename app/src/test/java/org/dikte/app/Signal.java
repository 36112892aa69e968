package org.dikte.app;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Mono audio on the 16-bit scale, from which tests make their files. */
record Signal(float[] samples) {
  static final int RATE = 16_000;

  static Signal of(double seconds, IntToDoubleFunction sample) {
    float[] samples = new float[(int) Math.round(seconds * RATE)];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (float) sample.applyAsDouble(i);
    }
    return new Signal(samples);
  }

  static Signal zeros(double seconds) {
    return of(seconds, i -> 0);
  }

  double seconds() {
    return (double) samples.length / RATE;
  }

  Signal times(double gain) {
    return of(seconds(), i -> gain * samples[i]);
  }

  Signal between(double from, double to) {
    return of(to - from, i -> samples[i + (int) (from * RATE)]);
  }

  Signal then(Signal next) {
    return join(List.of(this, next));
  }

  Signal repeated(int count) {
    return join(Collections.nCopies(count, this));
  }

  /** Writes a 16-bit WAV file, clipping what is too loud for it. */
  Path write(Path file) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * samples.length);
    for (float sample : samples) {
      bytes.putShort((short) Math.max(-32_768, Math.min(32_767, Math.round(sample))));
    }
    AudioFormat format = new AudioFormat(RATE, Short.SIZE, 1, true, true);
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, samples.length),
        AudioFileFormat.Type.WAVE,
        file.toFile());
    return file;
  }

  private static Signal join(List<Signal> parts) {
    FloatBuffer all = FloatBuffer.allocate(parts.stream().mapToInt(p -> p.samples.length).sum());
    parts.forEach(part -> all.put(part.samples));
    return new Signal(all.array());
  }
}
