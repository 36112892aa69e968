package org.dikte.acoustic.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.Hmms.Position;
import org.dikte.acoustic.SphinxModel;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.features.Sounds;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.acoustic.scoring.Gaussian;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Speech with a known law: each state has a dimension of its own, the first state of A is shifted
 * after B, and the middle state of D comes in two kinds.
 */
class EstimationTest {
  private static final int A = 0;
  private static final int B = 1;
  private static final int C = 2;
  private static final int D = 3;
  private static final int AFTER_B = 30;
  private static final int TWO_KINDS = 31;

  private static final List<Speech> SPEECH = new ArrayList<>();
  private static final List<Double> LIKELIHOODS = new ArrayList<>();
  private static Draft model;

  @BeforeAll
  static void train() {
    Random random = new Random(1);
    while (SPEECH.size() < 80) {
      SPEECH.add(say(List.of("B A D", "C A D", "D A B", "D C B").get(SPEECH.size() % 4), random));
    }
    Draft flat = Draft.flat(Toy.PHONES, SPEECH);
    model = Toy.reestimate(flat, SPEECH.stream().map(one -> EvenAlignment.of(one, flat)).toList());
    reestimate(5);
    TriphoneStatistics statistics = new TriphoneStatistics(model);
    Toy.align(model, SPEECH).forEach(statistics::add);
    model = statistics.tie(13).split(2);
    reestimate(6);
  }

  @Test
  void baumWelchRaisesTheLikelihood() {
    assertThat(LIKELIHOODS.subList(0, 3)).isSorted();
    assertThat(LIKELIHOODS.get(10)).isGreaterThan(LIKELIHOODS.get(5) + 100);
  }

  @Test
  void theOneSplitIsTheOneThatMatters() {
    int afterB = senone(A, B, D, 0);

    assertThat(model.senoneCount()).isEqualTo(15 + 13);
    assertThat(senone(A, C, D, 0)).isEqualTo(senone(A, D, B, 0)).isNotEqualTo(afterB);
    assertThat(senone(A, B, C, 0)).as("an unheard triphone").isEqualTo(afterB);
    assertThat(pooled(afterB).mean(AFTER_B)).isCloseTo(4, within(0.6f));
    assertThat(pooled(senone(A, C, D, 0)).mean(AFTER_B)).isCloseTo(0, within(0.6f));
  }

  @Test
  void aMixtureFindsTwoKindsOfOneSound() {
    List<Gaussian> mixture = model.senones.get(senone(D, A, C, 1)).gaussians();

    assertThat(mixture.stream().map(one -> Math.round(one.mean(TWO_KINDS))))
        .containsExactlyInAnyOrder(-5, 5);
  }

  @Test
  void durationsAreLearned() {
    assertThat(model.stays[3 * C + 1]).isCloseTo(1 - 1 / 5f, within(0.03f));
  }

  @Test
  void aWrongTextFitsWorseThanAnyRightOne() {
    Misfit misfit = new Misfit(model);
    Speech wrong = new Speech(SPEECH.get(3).script(), SPEECH.get(0).features());
    double worstRight = Toy.align(model, SPEECH).stream().mapToDouble(misfit::of).max().orElse(0);

    assertThat(misfit.of(Toy.align(model, List.of(wrong)).get(0))).isGreaterThan(worstRight + 3);
  }

  /** Sphinx4 loads the files, and Dikte compiles what it loaded. */
  @Test
  void theSphinxFilesHoldTheSameModel(@TempDir Path folder) throws IOException {
    FeatureSettings settings = FeatureSettings.of(new Properties(), null, Sounds.NONE);
    SphinxFiles.write(model, settings, new float[FeatureSettings.CEPSTRA], folder);
    AcousticModel loaded = SphinxModel.compile(folder);
    Speech speech = SPEECH.get(0);
    AcousticScores scores = loaded.score(new Heard(speech));
    Emissions emissions = new Emissions(model);

    Hmms hmms = loaded.hmms();
    for (int frame = 0; frame < speech.frameCount(); frame++) {
      emissions.moveTo(speech, frame);
      int[] heard = scores.score(frame, AcousticScores.allPhones(Toy.PHONES.size()));
      for (int left = A; left <= D; left++) {
        int hmm = hmms.hmm(Position.INTERNAL, A, left, D);
        assertThat(heard[hmms.senone(hmm, 0)])
            .isCloseTo(emissions.score(senone(A, left, D, 0)), within(8));
      }
    }
    assertThat(hmms.transition(hmms.matrix(hmms.hmm(Position.END, C, A, A)), 1, 1))
        .isCloseTo(AcousticScores.ofNats(Math.log(model.stays[3 * C + 1])), within(1));

    Draft borrowed =
        Seed.of(loaded, Toy.PHONES, phone -> List.of(phone.equals("A") ? "C" : phone))
            .replace(model);
    assertThat(borrowed.priors.get(3 * A + 1).mean(1 + 3 * C + 1)).isCloseTo(8, within(0.5f));
  }

  private record Heard(Speech speech) implements Features {
    @Override
    public int frameCount() {
      return speech.frameCount();
    }

    @Override
    public int dimensions() {
      return DIMENSIONS;
    }

    @Override
    public void copyFrame(int frame, float[] into) {
      speech.copyFrame(frame, into);
    }
  }

  private static void reestimate(int passes) {
    for (int pass = 0; pass < passes; pass++) {
      List<Occupancy> aligned = Toy.align(model, SPEECH);
      LIKELIHOODS.add(aligned.stream().mapToDouble(Occupancy::logLikelihood).sum());
      model = Toy.reestimate(model, aligned);
    }
  }

  private static int senone(int phone, int left, int right, int state) {
    return model.tying.senone(Contexts.of(phone, left, right, Position.INTERNAL) + state);
  }

  private static Gaussian pooled(int senone) {
    return Cluster.of(model.senones.get(senone).gaussians()).gaussian();
  }

  private static Speech say(String word, Random random) {
    List<float[]> frames = new ArrayList<>();
    int before = -1;
    for (String name : ("SIL " + word + " SIL").split(" ", -1)) {
      int phone = Toy.PHONES.number(name);
      for (int state = 0; state < Hmms.STATES; state++) {
        for (int left = 4 + random.nextInt(3); left > 0; left--) {
          float[] frame = Toy.noise(random, 1);
          frame[0] += phone == Toy.PHONES.silence() ? -20 : 0;
          frame[1 + 3 * phone + state] += 8;
          frame[AFTER_B] += phone == A && state == 0 && before == B ? 4 : 0;
          int kind = phone == D && state == 1 ? 10 * random.nextInt(2) - 5 : 0;
          for (int d = TWO_KINDS; d < DIMENSIONS; d++) {
            frame[d] += kind;
          }
          frames.add(frame);
        }
      }
      before = phone;
    }
    return Toy.speech(new Script(List.of(Toy.word(false, word))), frames);
  }
}
