package org.dikte.acoustic.adaptation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.features.NarrowBand;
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
    if (!fits(model)) {
      throw new IllegalArgumentException("the adaptation was made for another acoustic model");
    }
    return new AcousticModel(model.settings(), model.hmms(), mixtures, narrowMixtures);
  }

  /** Whether this was estimated for a model of the same shape. */
  public boolean fits(AcousticModel model) {
    List<Integer> wide = model.mixtures().get(0).streamDimensions();
    return areShapedLike(mixtures, model, wide)
        && (narrowMixtures.isEmpty()
            || areShapedLike(
                narrowMixtures, model, wide.stream().map(NarrowBand::dimensions).toList()));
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

  private static boolean areShapedLike(
      List<PhoneMixtures> phones, AcousticModel model, List<Integer> dimensions) {
    return phones.size() == model.mixtures().size()
        && IntStream.range(0, phones.size())
            .allMatch(
                p ->
                    phones.get(p).isShapedLike(model.mixtures().get(p))
                        && phones.get(p).streamDimensions().equals(dimensions));
  }
}
