package org.dikte.acoustic.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** With one cepstrum, the volume, and two sounds: a quiet one at -4 and a loud one at 4. */
class CepstralMeanTest {
  private static final Sounds SOUNDS = new Sounds(List.of(sound(-4), sound(4)));

  @Test
  void oneWordDoesNotPassForTheChannel() {
    // Through a channel that adds 50, the loud sound three times as long as the quiet one.
    List<float[]> word = List.of(cepstra(46), cepstra(54), cepstra(54), cepstra(54));

    assertThat(new CepstralMean(cepstra(0), SOUNDS).with(word).values[0])
        .isCloseTo(50, within(0.01f));
    assertThat(new CepstralMean(cepstra(0), Sounds.NONE).with(word).values[0]).isEqualTo(52);
  }

  @Test
  void longSpeechGivesThePlainMeanAndThePastFades() {
    CepstralMean mean =
        new CepstralMean(cepstra(0), SOUNDS)
            .with(Collections.nCopies(4000, cepstra(60)))
            .with(Collections.nCopies(500, cepstra(40)));

    assertThat(mean.values[0]).isCloseTo(50, within(0.01f));
  }

  private static Sounds.Sound sound(float mean) {
    return new Sounds.Sound(1, cepstra(mean), cepstra(1));
  }

  private static float[] cepstra(float value) {
    return new float[] {value};
  }
}
