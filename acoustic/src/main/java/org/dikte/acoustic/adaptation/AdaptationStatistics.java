package org.dikte.acoustic.adaptation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;

/**
 * All that adaptation needs to know of aligned speech. Statistics add up, so recordings can be
 * learned one at a time, and their size does not grow with the speech. They belong to one thread.
 *
 * <p>Narrow-band speech is kept apart: it says nothing of the high frequencies, so it changes only
 * how narrow-band speech is heard. Wide-band speech changes both.
 */
public final class AdaptationStatistics {
  /** In place of a senone: a frame that is not to be learned from. */
  public static final int SKIP = -1;

  private static final String KIND = "dikte-adaptation-statistics";
  private static final int VERSION = 2;

  private enum Band {
    WIDE,
    NARROW
  }

  private final AcousticModel model;
  private final Map<Band, BandStatistics> bands = new EnumMap<>(Band.class);
  private int frameCount;

  /** Starts with nothing heard, for a model that is not adapted. */
  public AdaptationStatistics(AcousticModel model) {
    this.model = model;
  }

  /** Adds speech, given the senone of each frame, or {@link #SKIP}. */
  public void add(Features features, int[] senones) {
    float[] weights = new float[senones.length];
    for (int t = 0; t < senones.length; t++) {
      weights[t] = senones[t] == SKIP ? 0 : 1;
    }
    add(features, senones, weights);
  }

  /** Adds speech of which each frame counts for a share of one. */
  void add(Features features, int[] senones, float[] weights) {
    if (senones.length != features.frameCount()) {
      throw new IllegalArgumentException("each frame needs one senone");
    }
    Band band = model.settings().isNarrow(features) ? Band.NARROW : Band.WIDE;
    float[] frame = new float[features.dimensions()];
    for (int t = 0; t < senones.length; t++) {
      features.copyFrame(t, frame);
      if (weights[t] > 0 && !Float.isNaN(frame[0])) {
        of(band).add(senones[t], frame, weights[t]);
        frameCount++;
      }
    }
  }

  /** Adds statistics that were gathered for the same model. */
  public void merge(AdaptationStatistics other) {
    other.bands.forEach((band, heard) -> of(band).add(heard));
    frameCount += other.frameCount;
  }

  /** How many frames have been added. */
  public int frameCount() {
    return frameCount;
  }

  /** The model's adaptation to one speaker: slight for a few words, thorough for an hour. */
  public Adaptation estimate() {
    return estimate(Priors.SPEAKER);
  }

  public Adaptation estimate(Priors priors) {
    List<PhoneMixtures> wide = model.mixtures();
    if (bands.containsKey(Band.WIDE)) {
      wide = of(Band.WIDE).adapt(model.hmms(), wide, priors);
    }
    List<PhoneMixtures> narrow = List.of();
    if (bands.containsKey(Band.NARROW)) {
      AcousticModel prior = new AcousticModel(model.settings(), model.hmms(), wide);
      narrow = of(Band.NARROW).adapt(model.hmms(), prior.narrowMixtures(), priors);
    }
    return new Adaptation(wide, narrow);
  }

  /** The model with its means moved toward this speech, and away from the other. */
  Adaptation against(AdaptationStatistics other) {
    return new Adaptation(
        of(Band.WIDE).against(other.of(Band.WIDE), model.mixtures()),
        of(Band.NARROW).against(other.of(Band.NARROW), model.narrowMixtures()));
  }

  /** Reads statistics that were gathered for this model. */
  public static AdaptationStatistics read(Path file, AcousticModel model) throws IOException {
    BinaryReader in = new BinaryReader(file, KIND, VERSION);
    AdaptationStatistics statistics = new AdaptationStatistics(model);
    statistics.frameCount = in.readInt();
    for (Band band : Band.values()) {
      boolean heard = in.readInt() != 0;
      if (heard && !statistics.of(band).addFrom(in)) {
        throw new InputException(
            file, "made for another acoustic model; learn from the recordings again");
      }
    }
    return statistics;
  }

  public void write(Path file) throws IOException {
    try (BinaryWriter out = new BinaryWriter(file, KIND, VERSION)) {
      out.writeInt(frameCount);
      for (Band band : Band.values()) {
        out.writeInt(bands.containsKey(band) ? 1 : 0);
        if (bands.containsKey(band)) {
          of(band).write(out);
        }
      }
    }
  }

  private BandStatistics of(Band band) {
    return bands.computeIfAbsent(
        band,
        first -> new BandStatistics(band == Band.WIDE ? model.mixtures() : model.narrowMixtures()));
  }
}
