package org.dikte.learning.training;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.learning.training.Timing.Span;
import org.dikte.recognizer.AlignedSpeech;

/** Reads the borders of phones off the senones of an alignment. Immutable. */
final class PhoneTimes {
  private final IntUnaryOperator phones;

  /** By senone. */
  private final int[] states;

  PhoneTimes(AcousticModel model) {
    Hmms hmms = model.hmms();
    phones = model.phoneOfSenone();
    states = new int[model.mixtures().stream().mapToInt(PhoneMixtures::senoneCount).sum()];

    for (int hmm = 0; hmm < hmms.count(); hmm++) {
      for (int state = 0; state < Hmms.STATES; state++) {

        states[hmms.senone(hmm, state)] = state;
      }
    }
  }

  int phone(int senone) {
    return phones.applyAsInt(senone);
  }

  /**
   * A phone ends where the next has another name, or starts its states afresh. In a model that
   * skips states, two equal phones may show no border; they are then one span.
   */
  List<Span> of(AlignedSpeech.Word word, int[] senones, List<String> names) {
    List<Span> spans = new ArrayList<>();
    int start = word.start();
    for (int frame = start + 1; frame <= word.end(); frame++) {
      int before = senones[frame - 1];
      if (frame == word.end()
          || phone(senones[frame]) != phone(before)
          || states[senones[frame]] < states[before]) {
        spans.add(new Span(names.get(phone(before)), start, frame));
        start = frame;
      }
    }
    return spans;
  }
}
