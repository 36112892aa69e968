package org.dikte.acoustic.features;

import edu.cmu.sphinx.frontend.BaseDataProcessor;
import edu.cmu.sphinx.frontend.Data;
import edu.cmu.sphinx.frontend.DataProcessor;
import edu.cmu.sphinx.frontend.DataStartSignal;
import edu.cmu.sphinx.frontend.DoubleData;
import edu.cmu.sphinx.frontend.FloatData;
import edu.cmu.sphinx.frontend.denoise.Denoise;
import edu.cmu.sphinx.frontend.endpoint.SpeechEndSignal;
import edu.cmu.sphinx.frontend.feature.DeltasFeatureExtractor;
import edu.cmu.sphinx.frontend.filter.Preemphasizer;
import edu.cmu.sphinx.frontend.frequencywarp.MelFrequencyFilterBank;
import edu.cmu.sphinx.frontend.transform.DiscreteCosineTransform;
import edu.cmu.sphinx.frontend.transform.DiscreteCosineTransform2;
import edu.cmu.sphinx.frontend.transform.Lifter;
import edu.cmu.sphinx.frontend.util.DataUtil;
import edu.cmu.sphinx.frontend.window.RaisedCosineWindower;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sphinx4's cepstral front end, turned around so that audio is pushed into it. Its stages pull, and
 * cannot wait, so a frame is pulled only once the samples for it are there. The frames do not
 * depend on how the audio was cut into buffers.
 */
final class FrontEnd {
  private static final float WINDOW_MILLIS = 25.625f;
  private static final double PREEMPHASIS = 0.97;
  private static final int DELTA_REACH = 3;

  private final int sampleRate;
  private final int shiftSamples;
  private final Consumer<Frame> frames;
  private final Queue<Data> input = new ArrayDeque<>();
  private final Queue<Double> levels = new ArrayDeque<>();
  private final DataProcessor output;

  /** Seeded noise below the last bit, which gives digital silence a finite logarithm. */
  private final SplittableRandom dither = new SplittableRandom(1);

  private double[] block;
  private int filled;
  private long blockStart;

  FrontEnd(FeatureSettings settings, Consumer<Frame> frames) {
    this.sampleRate = settings.sampleRate();
    this.shiftSamples = DataUtil.getSamplesPerShift(sampleRate, FeatureSettings.FRAME_MILLIS);
    this.frames = frames;
    int windowSamples = DataUtil.getSamplesPerWindow(sampleRate, WINDOW_MILLIS);
    block = new double[windowSamples + DELTA_REACH * shiftSamples];
    DataProcessor previous =
        new BaseDataProcessor() {
          @Override
          public @Nullable Data getData() {
            return input.poll();
          }
        };
    for (DataProcessor stage : stages(settings, windowSamples)) {
      stage.setPredecessor(previous);
      stage.initialize();
      previous = stage;
    }
    output = previous;
    input.add(new DataStartSignal(sampleRate));
  }

  /** Takes mono samples at the model's rate, on the scale of 16-bit audio. */
  void accept(float[] samples, int count) {
    for (int i = 0; i < count; i++) {
      float sample = Float.isFinite(samples[i]) ? samples[i] : 0;
      block[filled++] = sample + dither.nextInt() * 0x1p-32;
      if (filled == block.length) {
        input.add(new DoubleData(block, sampleRate, blockStart));
        blockStart += filled;
        block = new double[shiftSamples];
        filled = 0;
        pullFrame();
      }
    }
  }

  /** Gives the frames that were waiting for their right context. */
  void finish() {
    if (blockStart > 0) {
      input.add(new SpeechEndSignal());
      for (int i = 0; i < DELTA_REACH; i++) {
        pullFrame();
      }
    }
  }

  private void pullFrame() {
    Data data = output.getData();
    if (data instanceof DataStartSignal) {
      data = output.getData();
    }
    frames.accept(new Frame(((FloatData) data).getValues(), levels.remove().floatValue()));
  }

  private List<DataProcessor> stages(FeatureSettings settings, int windowSamples) {
    int filters = (int) settings.number("-nfilt");
    List<DataProcessor> stages = new ArrayList<>();
    stages.add(new Preemphasizer(PREEMPHASIS));
    stages.add(new RaisedCosineWindower(0.46, WINDOW_MILLIS, FeatureSettings.FRAME_MILLIS));
    stages.add(new PowerSpectrum(sampleRate, windowSamples, PREEMPHASIS, levels::add));
    stages.add(
        new MelFrequencyFilterBank(
            settings.number("-lowerf"), settings.number("-upperf"), filters));
    if (settings.text("-remove_noise").equals("yes")) {
      stages.add(new Denoise(0.7, 0.995, 0.5, 0.85, 0.2, 20, 4)); // Sphinx4's defaults.
    }
    stages.add(
        settings.text("-transform").equals("dct")
            ? new DiscreteCosineTransform2(filters, FeatureSettings.CEPSTRA)
            : new DiscreteCosineTransform(filters, FeatureSettings.CEPSTRA));
    if (settings.number("-lifter") > 0) {
      stages.add(new Lifter((int) settings.number("-lifter")));
    }
    stages.add(new DeltasFeatureExtractor(DELTA_REACH));
    return stages;
  }
}
