package org.dikte.acoustic.features;

import static org.dikte.acoustic.features.FeatureSettings.CEPSTRA;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/**
 * How a wide-band model hears telephone audio. Nothing is made up for the missing frequencies:
 * frames get fewer cepstra, from the bands that are there, and each Gaussian is projected onto
 * those cepstra. This is the marginalisation of missing-feature theory (Cooke et al., 2001), in a
 * basis where covariances stay nearly diagonal.
 */
public final class NarrowBand {
  /** What a telephone passes. A band is heard if its centre lies between these. */
  private static final int LOW_HERTZ = 250;

  private static final int HIGH_HERTZ = 3600;

  /** Audio is narrow if its treble, above this, is far weaker than its presence range. */
  private static final int TREBLE_HERTZ = 5500;

  private static final int PRESENCE_HERTZ = 2000;
  private static final double EMPTY_TREBLE_DECIBELS = -28;

  /** About as many for each band as the model has. */
  private static final int NARROW_CEPSTRA = 10;

  /** Sphinx4's, which keeps logarithms finite. */
  private static final double POWER_FLOOR = 1e-4;

  /** As {@code [cepstrum][band]}, up to the last band that is heard. */
  private final double[][] cosines;

  /** From the model's cepstra to the narrow ones, as {@code [narrow][wide]}. */
  private final double[][] projection;

  public NarrowBand(FeatureSettings settings) {
    int heard = settings.bandsBelow(HIGH_HERTZ);
    int all = settings.bandCount();
    cosines = cosines(NARROW_CEPSTRA, settings.bandsBelow(LOW_HERTZ), heard);
    RealMatrix spectra = MatrixUtils.createRealMatrix(cosines(CEPSTRA, 0, all)).transpose();
    RealMatrix wide = MatrixUtils.createRealMatrix(CEPSTRA, CEPSTRA);
    Stages toCepstra = Stages.cepstra(settings);
    for (int i = 0; i < CEPSTRA; i++) {
      double[] powers = Arrays.stream(spectra.getColumn(i)).map(Math::exp).toArray();
      wide.setColumn(i, toCepstra.apply(powers));
    }
    projection =
        MatrixUtils.createRealMatrix(cosines)
            .multiply(spectra.getSubMatrix(0, heard - 1, 0, CEPSTRA - 1))
            .multiply(MatrixUtils.inverse(wide))
            .getData();
  }

  /** The length of a projected mean. */
  public static int dimensions(int wide) {
    return wide / CEPSTRA * NARROW_CEPSTRA;
  }

  /** Projects a mean over cepstra, or over cepstra and their deltas. */
  public float[] mean(float[] wide) {
    return project(wide, false);
  }

  /** Projects the variances that go with such a mean. */
  public float[] variance(float[] wide) {
    return project(wide, true);
  }

  float[] cepstra(Frame frame) {
    float[] cepstra = new float[cosines.length];
    for (int band = 0; band < cosines[0].length; band++) {
      double logPower = Math.log(frame.bands[band] + POWER_FLOOR);
      for (int i = 0; i < cepstra.length; i++) {
        cepstra[i] += (float) (cosines[i][band] * logPower);
      }
    }
    return cepstra;
  }

  /**
   * Whether the top of the model's range is empty in these frames. The sound decides, not the rate
   * of a file, since telephone audio is often stored at a higher one.
   */
  static boolean isNarrow(FeatureSettings settings, List<Frame> frames) {
    int trebleStart = settings.bandsBelow(TREBLE_HERTZ);
    if (trebleStart == settings.bandCount() || !settings.allowsNarrowBand()) {
      return false;
    }
    double treble = power(frames, trebleStart, settings.bandCount());
    double presence =
        power(frames, settings.bandsBelow(PRESENCE_HERTZ), settings.bandsBelow(HIGH_HERTZ));
    return treble < presence * Math.pow(10, EMPTY_TREBLE_DECIBELS / 10);
  }

  /** The summed power of a typical band in a range. */
  private static double power(List<Frame> frames, int fromBand, int toBand) {
    double sum = 0;
    for (Frame frame : frames) {
      for (int band = fromBand; band < toBand; band++) {
        sum += frame.bands[band];
      }
    }
    return sum / (toBand - fromBand);
  }

  private float[] project(float[] wide, boolean squared) {
    float[] narrow = new float[dimensions(wide.length)];
    for (int i = 0; i < narrow.length; i++) {
      double[] row = projection[i % projection.length];
      int offset = i / projection.length * CEPSTRA;
      for (int d = 0; d < CEPSTRA; d++) {
        narrow[i] += (float) ((squared ? row[d] * row[d] : row[d]) * wide[offset + d]);
      }
    }
    return narrow;
  }

  private static double[][] cosines(int cepstra, int first, int bands) {
    double[][] cosines = new double[cepstra][bands];
    for (int i = 0; i < cepstra; i++) {
      for (int band = first; band < bands; band++) {
        cosines[i][band] = Math.cos(Math.PI * i * (band - first + 0.5) / (bands - first));
      }
    }
    return cosines;
  }
}
