package org.dikte.acoustic.training;

import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.corpora.lexicon.Pronunciation;

/** Tiny models, and speech that is drawn from random numbers. */
final class Toy {
  static final PhoneSet PHONES = phones();

  private Toy() {}

  /** States that overlap, so that many paths count. */
  static Draft monophones(Random random) {
    List<Gaussian> states = new ArrayList<>();
    while (states.size() < 3 * PHONES.size()) {
      states.add(Cluster.weighted(noise(random, 0.2), filled(1), 1));
    }
    return Draft.monophones(PHONES, states, filled(0.01f));
  }

  static Script.Word word(boolean optional, String... variants) {
    return new Script.Word(Stream.of(variants).map(Pronunciation::of).toList(), optional);
  }

  static Speech speech(Script script, List<float[]> frames) {
    FloatBuffer features = FloatBuffer.allocate(frames.size() * DIMENSIONS);
    frames.forEach(features::put);
    return new Speech(script, features.flip());
  }

  static float[] noise(Random random, double deviation) {
    float[] values = new float[DIMENSIONS];
    for (int d = 0; d < DIMENSIONS; d++) {
      values[d] = (float) (deviation * random.nextGaussian());
    }
    return values;
  }

  /** One round of Baum-Welch. */
  static Draft reestimate(Draft model, List<Occupancy> aligned) {
    Statistics statistics = new Statistics(model);
    aligned.forEach(statistics::add);
    SenoneFrames frames = new SenoneFrames(model, aligned);
    frames.slices().forEach(slice -> statistics.add(frames.hear(slice)));
    return statistics.estimate(
        IntStream.range(0, model.senoneCount()).mapToObj(statistics::mixture).toList());
  }

  static List<Occupancy> align(Draft model, List<Speech> speech) {
    ForwardBackward aligner = new ForwardBackward(model, true);
    return speech.stream().map(one -> aligner.align(one).orElseThrow()).toList();
  }

  private static float[] filled(float value) {
    float[] values = new float[DIMENSIONS];
    Arrays.fill(values, value);
    return values;
  }

  private static PhoneSet phones() {
    try {
      return PhoneSet.of(List.of("A", "B", "C", "D"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
