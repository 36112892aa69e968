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
  private static final int VERSION = 1;

  private final List<PhoneMixtures> mixtures;

  Adaptation(List<PhoneMixtures> mixtures) {
    this.mixtures = List.copyOf(mixtures);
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
    return new AcousticModel(model.settings(), model.hmms(), mixtures);
  }

  public static Adaptation read(Path file) throws IOException {
    BinaryReader in = new BinaryReader(file, KIND, VERSION);
    List<PhoneMixtures> mixtures = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      mixtures.add(PhoneMixtures.read(in));
    }
    return new Adaptation(mixtures);
  }

  public void write(Path file) throws IOException {
    try (BinaryWriter out = new BinaryWriter(file, KIND, VERSION)) {
      out.writeInt(mixtures.size());
      for (PhoneMixtures phone : mixtures) {
        phone.write(out);
      }
    }
  }

  private static List<Integer> senoneCounts(List<PhoneMixtures> phones) {
    return phones.stream().map(PhoneMixtures::senoneCount).toList();
  }
}
