package org.dikte.acoustic.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import edu.cmu.sphinx.frontend.BaseDataProcessor;
import edu.cmu.sphinx.frontend.Data;
import edu.cmu.sphinx.frontend.DataProcessor;
import edu.cmu.sphinx.frontend.DoubleData;
import edu.cmu.sphinx.frontend.transform.DiscreteFourierTransform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.dikte.acoustic.SphinxModel;
import org.junit.jupiter.api.Test;

class FrontEndTest {
  private static final int RATE = 16_000;

  @Test
  void thePowerSpectrumIsSphinx4s() {
    double[] window = new Random(1).doubles(410, -3000, 3000).toArray();

    assertThat(spectrum(new PowerSpectrum(RATE, window.length, 0.97, level -> {}), window))
        .containsExactly(spectrum(new DiscreteFourierTransform(512, false), window), within(2e4));
  }

  @Test
  void speechWithoutAPauseIsCutIntoStretchesThatLeaveNothingOut() throws IOException {
    List<Stretch> stretches = segment(syllables(100));

    assertThat(stretches).hasSizeGreaterThan(3).allMatch(stretch -> stretch.frameCount() <= 3000);
    long next = 0;
    for (Stretch stretch : stretches) {
      assertThat(stretch.firstFrame()).isEqualTo(next);
      next += stretch.frameCount();
    }
    assertThat(next).isCloseTo(10_000, within(3L));
  }

  @Test
  void steadyNoiseAfterDigitalSilenceIsNoSpeech() throws IOException {
    Random random = new Random(2);
    float[] audio = new float[20 * RATE];
    for (int i = 5 * RATE; i < audio.length; i++) {
      audio[i] = (float) random.nextGaussian() * 300;
    }
    assertThat(segment(audio)).isEmpty();
  }

  /** Noise that swells and fades four times a second. */
  private static float[] syllables(int seconds) {
    Random random = new Random(3);
    float[] audio = new float[seconds * RATE];
    for (int i = 0; i < audio.length; i++) {
      audio[i] = (float) (random.nextGaussian() * 1000 * (1.1 + Math.sin(8 * Math.PI * i / RATE)));
    }
    return audio;
  }

  private static List<Stretch> segment(float[] audio) throws IOException {
    List<Stretch> stretches = new ArrayList<>();
    var segmenter =
        new Segmenter(
            SphinxModel.compile(SphinxModel.englishResource("en-us")).settings(),
            0,
            stretches::add);
    segmenter.accept(audio, audio.length);
    segmenter.finish();
    return stretches;
  }

  private static double[] spectrum(DataProcessor stage, double[] window) {
    stage.setPredecessor(
        new BaseDataProcessor() {
          @Override
          public Data getData() {
            return new DoubleData(window.clone(), RATE, 0);
          }
        });
    stage.initialize();
    return ((DoubleData) stage.getData()).getValues();
  }
}
