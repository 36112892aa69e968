package org.dikte.recognizer;

import static org.dikte.acoustic.features.FeatureSettings.FRAME_MILLIS;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.dikte.acoustic.features.Segmenter;
import org.dikte.acoustic.features.Stretch;

/** Cuts audio into stretches. For a model with a network, each comes with its samples. */
final class Stretches {
  /** The longest stretch, the pause after it, and a second that the segmenter has yet to see. */
  private static final int TAPE_SECONDS = 35;

  /** The last frame's window reaches at least this far past its end. */
  private static final int OVERHANG_FRAMES = 1;

  private final Segmenter segmenter;
  private final int sampleRate;

  /** The latest samples, as a ring. It is empty without a network. */
  private final float[] tape;

  private long recorded;

  Stretches(Model model, int shortestMillis, BiConsumer<Stretch, float[]> stretches) {
    sampleRate = model.sampleRate();
    tape = new float[model.network().isPresent() ? TAPE_SECONDS * sampleRate : 0];
    segmenter =
        new Segmenter(
            model.acoustic().settings(),
            shortestMillis,
            stretch -> stretches.accept(stretch, samplesOf(stretch)));
  }

  /** Takes mono samples at the model's rate, on the scale of 16-bit audio. */
  void accept(float[] samples, int count) {
    if (tape.length == 0) {
      segmenter.accept(samples, count);
      return;
    }
    for (int start = 0; start < count; start += sampleRate) {
      float[] second = Arrays.copyOfRange(samples, start, Math.min(count, start + sampleRate));
      for (float sample : second) {
        tape[(int) (recorded++ % tape.length)] = Float.isFinite(sample) ? sample : 0;
      }
      segmenter.accept(second, second.length);
    }
  }

  void finish() {
    segmenter.finish();
  }

  /** The stretch that is being spoken. */
  Optional<Stretch> open() {
    return segmenter.open();
  }

  private float[] samplesOf(Stretch stretch) {
    int frameSamples = sampleRate * FRAME_MILLIS / 1000;
    long first = stretch.firstFrame() * frameSamples;
    int length = tape.length == 0 ? 0 : (stretch.frameCount() + OVERHANG_FRAMES) * frameSamples;
    float[] samples = new float[length];
    for (int i = 0; i < length; i++) {
      samples[i] = tape[(int) ((first + i) % tape.length)];
    }
    return samples;
  }
}
