package org.dikte.acoustic.features;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/**
 * A coarse picture of the cepstra that a model expects: a few diagonal Gaussians for each phone. It
 * tells what was said from the colour of the channel, which a plain mean over one word cannot.
 */
public final class Sounds {
  /** For a model whose Gaussians are not over cepstra. */
  public static final Sounds NONE = new Sounds(List.of());

  /** A sound this many nats behind the likeliest has no share in a frame. */
  private static final float NEGLIGIBLE_NATS = 6;

  private final List<Sound> sounds;

  /** One Gaussian, with its weight in the mixture. */
  public static final class Sound {
    private final float weight;
    private final float[] mean;
    private final float[] variance;

    public Sound(float weight, float[] mean, float[] variance) {
      this.weight = weight;
      this.mean = mean;
      this.variance = variance;
    }

    private boolean isWellFormed() {
      return mean.length == FeatureSettings.CEPSTRA
          && variance.length == mean.length
          && weight > 0
          && FeatureSettings.areModest(mean)
          && IntStream.range(0, variance.length).allMatch(d -> variance[d] > 0);
    }
  }

  public Sounds(List<Sound> sounds) {
    this.sounds = List.copyOf(sounds);
  }

  /** These sounds as they are heard through a narrow band. */
  Sounds through(NarrowBand band) {
    return new Sounds(
        sounds.stream()
            .map(s -> new Sound(s.weight, band.mean(s.mean), band.variance(s.variance)))
            .toList());
  }

  /**
   * One step of expectation maximisation toward the offset that makes the frames likeliest (Rahim
   * and Juang, 1996). It returns the frames' mean distance from the sounds that explain them.
   */
  float[] residual(List<float[]> frames, float[] offset) {
    float[] logPeaks = logPeaks();
    float[] shares = new float[sounds.size()];
    float[] cepstra = new float[offset.length];
    float[] pull = new float[offset.length];
    float[] precision = new float[offset.length];
    for (float[] frame : frames) {
      for (int d = 0; d < cepstra.length; d++) {
        cepstra[d] = frame[d] - offset[d];
      }
      share(cepstra, logPeaks, shares);
      for (int k = 0; k < shares.length; k++) {
        Sound sound = sounds.get(k);
        for (int d = 0; shares[k] > 0 && d < cepstra.length; d++) {
          pull[d] += shares[k] * (cepstra[d] - sound.mean[d]) / sound.variance[d];
          precision[d] += shares[k] / sound.variance[d];
        }
      }
    }
    for (int d = 0; d < pull.length; d++) {
      pull[d] = precision[d] > 0 ? pull[d] / precision[d] : 0;
    }
    return pull;
  }

  private float[] logPeaks() {
    float[] logPeaks = new float[sounds.size()];
    for (int k = 0; k < logPeaks.length; k++) {
      double volume = 1;
      for (float variance : sounds.get(k).variance) {
        volume *= variance;
      }
      logPeaks[k] = (float) Math.log(sounds.get(k).weight / Math.sqrt(volume));
    }
    return logPeaks;
  }

  /** Writes each sound's posterior probability. */
  private void share(float[] cepstra, float[] logPeaks, float[] shares) {
    float best = Float.NEGATIVE_INFINITY;
    for (int k = 0; k < shares.length; k++) {
      Sound sound = sounds.get(k);
      float distance = 0;
      for (int d = 0; d < cepstra.length; d++) {
        float difference = cepstra[d] - sound.mean[d];
        distance += difference * difference / sound.variance[d];
      }
      shares[k] = logPeaks[k] - distance / 2;
      best = Math.max(best, shares[k]);
    }
    float total = 0;
    for (int k = 0; k < shares.length; k++) {
      shares[k] = best - shares[k] < NEGLIGIBLE_NATS ? (float) Math.exp(shares[k] - best) : 0;
      total += shares[k];
    }
    for (int k = 0; k < shares.length; k++) {
      shares[k] /= total;
    }
  }

  static Sounds read(BinaryReader in) throws IOException {
    List<Sound> sounds = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      Sound sound = new Sound(Float.intBitsToFloat(in.readInt()), in.readFloats(), in.readFloats());
      in.require(sound.isWellFormed());
      sounds.add(sound);
    }
    return new Sounds(sounds);
  }

  void write(BinaryWriter out) throws IOException {
    out.writeInt(sounds.size());
    for (Sound sound : sounds) {
      out.writeInt(Float.floatToIntBits(sound.weight));
      out.writeFloats(sound.mean);
      out.writeFloats(sound.variance);
    }
  }
}
