package org.dikte.acoustic.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dikte.corpora.lexicon.Pronunciation;
import org.junit.jupiter.api.Test;

/** Against a second implementation, which lists every reading and prunes nothing. */
class ForwardBackwardTest {
  private static final int PAUSE = 3 * Toy.PHONES.silence();
  private static final Script SCRIPT =
      new Script(
          List.of(Toy.word(false, "A B", "C"), Toy.word(true, "D"), Toy.word(false, "B", "A A")));

  private record Reading(List<Integer> states, double weight) {
    Reading then(List<Integer> more, double factor) {
      return new Reading(Stream.concat(states.stream(), more.stream()).toList(), weight * factor);
    }
  }

  @Property(tries = 20, seed = "1")
  void likelihoodsAndPosteriorsAreThoseOfAllReadings(@ForAll long seed, @ForAll boolean thorough) {
    Random random = new Random(seed);
    Draft model = Toy.monophones(random);
    List<float[]> frames =
        Stream.generate(() -> Toy.noise(random, 1)).limit(6 + random.nextInt(20)).toList();

    Occupancy found =
        new ForwardBackward(model, thorough).align(Toy.speech(SCRIPT, frames)).orElseThrow();

    int frame = random.nextInt(frames.size());
    double[] expected = new double[model.senoneCount()];
    double total = 0;
    for (Reading reading : readings()) {
      for (int place = 0; place < reading.states().size(); place++) {
        double through = reading.weight() * through(model, reading.states(), frames, frame, place);
        expected[reading.states().get(place)] += through;
        total += through;
      }
    }
    assertThat(found.logLikelihood() + 55 * frames.size()).isCloseTo(Math.log(total), within(0.2));
    double[] shares = new double[expected.length];
    for (int i = 0; i < found.size; i++) {
      shares[found.senones[i]] += found.frames[i] == frame ? found.shares[i] : 0;
    }
    for (int senone = 0; senone < shares.length; senone++) {
      assertThat(shares[senone]).isCloseTo(expected[senone] / total, within(0.08));
    }
  }

  @Test
  void aScriptThatIsTooLongHasNoAlignment() {
    Random random = new Random(1);
    List<float[]> frames =
        Stream.generate(() -> Toy.noise(random, 1)).limit(SCRIPT.fewestFrames() - 1).toList();

    assertThat(new ForwardBackward(Toy.monophones(random), false).align(Toy.speech(SCRIPT, frames)))
        .isEmpty();
  }

  private static List<Reading> readings() {
    List<Reading> readings = withPauses(List.of(new Reading(List.of(), 1)), false);
    for (Script.Word word : SCRIPT.words()) {
      List<Reading> longer = new ArrayList<>();
      for (Pronunciation said : word.pronunciations()) {
        List<Integer> states =
            said.phones().stream()
                .map(phone -> 3 * Toy.PHONES.number(phone))
                .flatMap(first -> Stream.of(first, first + 1, first + 2))
                .toList();
        readings.forEach(reading -> longer.add(reading.then(states, word.optional() ? 0.01 : 1)));
      }
      List<Reading> skipping = word.optional() ? readings : List.of();
      readings = withPauses(longer, !word.equals(SCRIPT.words().get(2)));
      readings.addAll(skipping);
    }
    return readings;
  }

  private static List<Reading> withPauses(List<Reading> readings, boolean betweenWords) {
    List<Reading> all = new ArrayList<>(readings);
    for (Reading reading : readings) {
      all.add(reading.then(List.of(PAUSE, PAUSE + 1, PAUSE + 2), betweenWords ? 0.1 : 1));
      if (betweenWords) {
        all.add(reading.then(List.of(PAUSE + 1), 0.1));
      }
    }
    return all;
  }

  /** The likelihood, times e^55 a frame, of the paths that are at one place in one frame. */
  private static double through(
      Draft model, List<Integer> states, List<float[]> frames, int frame, int place) {
    double[] paths = new double[states.size() + 1];
    paths[0] = 1;
    for (int t = 0; t < frames.size(); t++) {
      double[] next = new double[paths.length];
      for (int i = 0; i < states.size(); i++) {
        if (paths[i] > 0 && (t != frame || i == place)) {
          int state = states.get(i);
          double nats = model.priors.get(state).logDensity(frames.get(t), 0);
          double emitted = paths[i] * Math.exp(nats + 55);
          next[i] += emitted * model.stays[state];
          next[i + 1] += emitted * (1 - model.stays[state]);
        }
      }
      paths = next;
    }
    return paths[states.size()];
  }
}
