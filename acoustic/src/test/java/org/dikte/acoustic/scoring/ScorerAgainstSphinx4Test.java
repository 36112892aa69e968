package org.dikte.acoustic.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import edu.cmu.sphinx.frontend.FloatData;
import edu.cmu.sphinx.linguist.acoustic.HMM;
import edu.cmu.sphinx.linguist.acoustic.LeftRightContext;
import edu.cmu.sphinx.linguist.acoustic.UnitManager;
import edu.cmu.sphinx.linguist.acoustic.tiedstate.SenoneHMM;
import edu.cmu.sphinx.linguist.acoustic.tiedstate.Sphinx3Loader;
import edu.cmu.sphinx.util.LogMath;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.SphinxModel;
import org.dikte.acoustic.features.Features;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScorerAgainstSphinx4Test {
  private static final int FRAMES = 7;

  @TempDir Path folder;

  @Test
  void tiedMixturesScoreAsInSphinx4() throws IOException {
    // Each of the three streams may be 6% off, since its weights are rounded to bytes.
    compare(SphinxModel.englishResource("en-us"), 8, 211, 0.19);
  }

  @Test
  void continuousMixturesScoreAsInSphinx4() throws IOException {
    TinyContinuousModel.write(folder, new Random(3));
    compare(folder.toUri().toURL(), 1, 1, 0.02);
  }

  @Test
  void vectorAndPlainKernelsGiveTheSameBits() throws IOException {
    TinyContinuousModel.write(folder, new Random(5));
    Kernels vectors = KernelChoice.vector().orElseThrow();
    for (URL location : List.of(SphinxModel.englishResource("en-us"), folder.toUri().toURL())) {
      var mixtures = SphinxModel.compile(location).mixtures();
      long phones = (1L << mixtures.size()) - 1;
      for (float spread : new float[] {1, 10, 3000}) {
        var plain = new MixtureScorer(mixtures, new Frames(frames(spread)), PlainKernels::new);
        var vector = new MixtureScorer(mixtures, new Frames(frames(spread)), () -> vectors);
        for (int frame = 0; frame < FRAMES; frame++) {
          int[] scores = plain.score(frame, phones);
          assertThat(vector.score(frame, phones)).isEqualTo(scores);
          assertThat(vectors.greatest(scores, frame, 29))
              .isEqualTo(new PlainKernels().greatest(scores, frame, 29));
        }
      }
    }
  }

  private void compare(URL location, float spread, int everyNthHmm, double nats)
      throws IOException {
    var sphinx = new Sphinx3Loader(location, new UnitManager(), 0, 1e-7f, 1e-4f, 4, true);
    sphinx.load();
    SphinxModel.compile(location).write(folder.resolve("acoustic.bin"));
    AcousticModel model = AcousticModel.read(folder.resolve("acoustic.bin"));
    float[][] frames = frames(spread);
    for (Kernels kernels : List.of(new PlainKernels(), KernelChoice.vector().orElseThrow())) {
      var scorer = new MixtureScorer(model.mixtures(), new Frames(frames), () -> kernels);
      for (int frame = 0; frame < FRAMES; frame++) {
        var data = new FloatData(frames[frame], 16000, frame * 160L);
        int count = 0;
        for (HMM hmm : sphinx.getHMMManager()) {
          if (count++ % everyNthHmm == 0) {
            int ours = find(model.hmms(), hmm);
            int[] scores = scorer.score(frame, 1L << model.hmms().phone(ours));
            for (int state = 0; state < Hmms.STATES; state++) {
              float theirs =
                  ((SenoneHMM) hmm).getSenoneSequence().getSenones()[state].getScore(data);
              assertThat(scores[model.hmms().senone(ours, state)] / 256.0)
                  .as("%s, state %d, by %s", hmm, state, kernels)
                  .isCloseTo(LogMath.getLogMath().logToLn(theirs), within(nats));
            }
          }
        }
      }
    }
  }

  private static int find(Hmms hmms, HMM hmm) {
    int phone = hmms.phones().indexOf(hmm.getUnit().getName());
    if (hmm.getUnit().getContext() instanceof LeftRightContext context) {
      return hmms.hmm(
          Hmms.Position.valueOf(hmm.getPosition().name()),
          phone,
          hmms.phones().indexOf(context.getLeftContext()[0].getName()),
          hmms.phones().indexOf(context.getRightContext()[0].getName()));
    }
    int noise = hmms.fillers()[0]; // No triphone is trained next to one.
    return hmms.hmm(Hmms.Position.INTERNAL, phone, noise, noise);
  }

  private static float[][] frames(float spread) {
    Random random = new Random(1);
    float[][] frames = new float[FRAMES][39];
    for (float[] frame : frames) {
      for (int d = 0; d < frame.length; d++) {
        frame[d] = (float) random.nextGaussian() * spread;
      }
    }
    return frames;
  }

  private record Frames(float[][] values) implements Features {
    @Override
    public int frameCount() {
      return values.length;
    }

    @Override
    public int dimensions() {
      return values[0].length;
    }

    @Override
    public void copyFrame(int frame, float[] into) {
      System.arraycopy(values[frame], 0, into, 0, into.length);
    }
  }
}
