package org.dikte.acoustic.adaptation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/**
 * What adaptation changes in a model: its mixtures, ready to score. It is immutable, and of use
 * only with the model that it was estimated for.
 */
public final class Adaptation {
  private static final String KIND = "dikte-adaptation";
  private static final int VERSION = 2;

  private final List<PhoneMixtures> mixtures;

  /** Empty where no narrow-band speech was heard: the model then derives them from the others. */
  private final List<PhoneMixtures> narrowMixtures;

  Adaptation(List<PhoneMixtures> mixtures, List<PhoneMixtures> narrowMixtures) {
    this.mixtures = mixtures;
    this.narrowMixtures = narrowMixtures;
  }

  /**
   * The adapted model. It shares everything else with the given one.
   *
   * @throws IllegalArgumentException if this was estimated for a model of another shape
   */
  public AcousticModel applyTo(AcousticModel model) {
    if (!senoneCounts(mixtures).equals(senoneCounts(model.mixtures()))) {
      throw new IllegalArgumentException("the adaptation was made for another acoustic model");
    }
    return new AcousticModel(model.settings(), model.hmms(), mixtures, narrowMixtures);
  }

  public static Adaptation read(Path file) throws IOException {
    BinaryReader in = new BinaryReader(file, KIND, VERSION);
    return new Adaptation(readMixtures(in), readMixtures(in));
  }

  public void write(Path file) throws IOException {
    try (BinaryWriter out = new BinaryWriter(file, KIND, VERSION)) {
      for (List<PhoneMixtures> phones : List.of(mixtures, narrowMixtures)) {
        out.writeInt(phones.size());
        for (PhoneMixtures phone : phones) {
          phone.write(out);
        }
      }
    }
  }

  private static List<PhoneMixtures> readMixtures(BinaryReader in) throws IOException {
    List<PhoneMixtures> phones = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      phones.add(PhoneMixtures.read(in));
    }
    return phones;
  }

  private static List<Integer> senoneCounts(List<PhoneMixtures> phones) {
    return phones.stream().map(PhoneMixtures::senoneCount).toList();
  }
}
