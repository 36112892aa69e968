package org.dikte.acoustic.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrimmedWordTest {
  @Test
  void levelWordThatFadesOnlyAtItsEndIsSpeechButLongHumIsNot() {
    assertThat(VoiceActivity.holdsSpeech(fadingAfter(40))).isTrue();
    assertThat(VoiceActivity.holdsSpeech(fadingAfter(200))).isFalse();
    assertThat(VoiceActivity.holdsSpeech(Collections.nCopies(40, frame(90)))).isFalse();
  }

  private static List<Frame> fadingAfter(int count) {
    List<Frame> frames = new ArrayList<>(Collections.nCopies(count, frame(90)));
    frames.addAll(List.of(frame(80), frame(75)));
    return frames;
  }

  private static Frame frame(float decibels) {
    return new Frame(new double[0], new double[0], decibels);
  }
}
