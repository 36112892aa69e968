package org.dikte.acoustic.adaptation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;

/**
 * All that adaptation needs to know of aligned speech. Statistics add up, so recordings can be
 * learned one at a time, and their size does not grow with the speech. They belong to one thread.
 */
public final class AdaptationStatistics {
  /** In place of a senone: a frame that is not to be learned from. */
  public static final int SKIP = -1;

  private static final String KIND = "dikte-adaptation-statistics";
  private static final int VERSION = 1;

  private final AcousticModel model;
  private final List<PhoneStatistics> phones = new ArrayList<>();
  private final int[] firstSenones;
  private int frameCount;

  /** Starts with nothing heard, for a model that is not adapted. */
  public AdaptationStatistics(AcousticModel model) {
    this.model = model;
    firstSenones = new int[model.mixtures().size() + 1];
    for (PhoneMixtures mixtures : model.mixtures()) {
      firstSenones[phones.size() + 1] = firstSenones[phones.size()] + mixtures.senoneCount();
      phones.add(new PhoneStatistics(mixtures));
    }
  }

  /** Adds speech, given the senone of each frame, or {@link #SKIP}. */
  public void add(Features features, int[] senones) {
    if (senones.length != features.frameCount()) {
      throw new IllegalArgumentException("each frame needs one senone");
    }
    float[] frame = new float[features.dimensions()];
    for (int t = 0; t < senones.length; t++) {
      if (senones[t] != SKIP) {
        int found = Arrays.binarySearch(firstSenones, senones[t]);
        int phone = found >= 0 ? found : -found - 2;
        features.copyFrame(t, frame);
        phones.get(phone).add(senones[t] - firstSenones[phone], frame);
        frameCount++;
      }
    }
  }

  /** Adds statistics that were gathered for the same model. */
  public void merge(AdaptationStatistics other) {
    for (int phone = 0; phone < phones.size(); phone++) {
      phones.get(phone).add(other.phones.get(phone));
    }
    frameCount += other.frameCount;
  }

  /** How many frames have been added. */
  public int frameCount() {
    return frameCount;
  }

  /** The model's adaptation to what was heard: slight for a few words, thorough for an hour. */
  public Adaptation estimate() {
    MeanRegression regression = new MeanRegression(model, phones);
    List<PhoneMixtures> adapted = new ArrayList<>();
    for (int phone = 0; phone < phones.size(); phone++) {
      adapted.add(
          MapEstimate.of(model.mixtures().get(phone), regression.moved(phone), phones.get(phone)));
    }
    return new Adaptation(adapted);
  }

  /** Reads statistics that were gathered for this model. */
  public static AdaptationStatistics read(Path file, AcousticModel model) throws IOException {
    BinaryReader in = new BinaryReader(file, KIND, VERSION);
    AdaptationStatistics statistics = new AdaptationStatistics(model);
    statistics.frameCount = in.readInt();
    boolean fits = in.readInt() == statistics.phones.size();
    for (PhoneStatistics phone : statistics.phones) {
      fits = fits && phone.addFrom(in);
    }
    if (!fits) {
      throw new InputException(
          file + ": was made for another acoustic model; learn from the recordings again");
    }
    return statistics;
  }

  public void write(Path file) throws IOException {
    try (BinaryWriter out = new BinaryWriter(file, KIND, VERSION)) {
      out.writeInt(frameCount);
      out.writeInt(phones.size());
      for (PhoneStatistics phone : phones) {
        phone.write(out);
      }
    }
  }
}
