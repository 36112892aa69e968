package org.dikte.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.recognizer.Fricatives.SOUNDS;
import static org.dikte.recognizer.Fricatives.errors;
import static org.dikte.recognizer.Fricatives.samples;

import java.io.IOException;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.AudioFeatures;
import org.dikte.corpora.audio.Resampler;
import org.junit.jupiter.api.Test;

class NarrowBandTest {
  @Test
  void telephoneAudioIsHeardBetterThanByPlainUpsampling() throws IOException {
    Model model = Fricatives.model(SOUNDS);
    Model plain =
        Fricatives.model(
            new AcousticModel(SOUNDS.settings().wideOnly(), SOUNDS.hmms(), SOUNDS.mixtures()));

    int original = errors(model, samples(16_000), 16_000);
    int handled = errors(model, samples(8000), 8000);
    int upsampled = errors(plain, samples(8000), 8000);

    assertThat(handled).isLessThanOrEqualTo(original + 4).isLessThanOrEqualTo(upsampled - 2);
  }

  @Test
  void theSoundTellsTheBandwidthWhateverTheRate() throws IOException {
    assertThat(isNarrow(samples(16_000))).isFalse();
    assertThat(isNarrow(storedWide(8000))).isTrue();
    assertThat(isNarrow(storedWide(11_025))).isTrue();
    assertThat(isNarrow(storedWide(22_050))).isFalse();
  }

  /** The sentence after it was brought to a rate, and then saved with 16 bits at 16 kHz. */
  private static float[] storedWide(int rate) throws IOException {
    float[] low = samples(rate);
    float[] stored = new Resampler(rate, 16_000).push(low, low.length);
    for (int i = 0; i < stored.length; i++) {
      stored[i] = Math.round(stored[i]);
    }
    return stored;
  }

  private static boolean isNarrow(float[] samples) {
    return SOUNDS.settings().isNarrow(AudioFeatures.ofClip(SOUNDS, samples));
  }
}
