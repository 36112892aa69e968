package org.dikte.acoustic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.features.NarrowBand;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.acoustic.scoring.MixtureScorer;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/** A Gaussian-mixture acoustic model, compiled for speed. It is immutable and shared by threads. */
public final class AcousticModel {
  private static final String KIND = "dikte-acoustic";
  private static final int VERSION = 2;

  private final FeatureSettings settings;
  private final Hmms hmms;
  private final List<PhoneMixtures> mixtures;

  /** Empty until they are needed, so that wide-band audio does not pay for them. */
  private List<PhoneMixtures> narrowMixtures;

  /** Takes the mixtures of each phone, in the order of {@link Hmms#phones}. */
  public AcousticModel(FeatureSettings settings, Hmms hmms, List<PhoneMixtures> mixtures) {
    this(settings, hmms, mixtures, List.of());
  }

  /** The same with mixtures of its own for narrow-band audio, unless that list is empty. */
  public AcousticModel(
      FeatureSettings settings,
      Hmms hmms,
      List<PhoneMixtures> mixtures,
      List<PhoneMixtures> narrowMixtures) {
    this.settings = settings;
    this.hmms = hmms;
    this.mixtures = List.copyOf(mixtures);
    this.narrowMixtures = List.copyOf(narrowMixtures);
  }

  public FeatureSettings settings() {
    return settings;
  }

  public Hmms hmms() {
    return hmms;
  }

  public List<PhoneMixtures> mixtures() {
    return mixtures;
  }

  /** The mixtures for the features of a {@link NarrowBand}. Senones are numbered alike. */
  public synchronized List<PhoneMixtures> narrowMixtures() {
    if (narrowMixtures.isEmpty()) {
      NarrowBand band = new NarrowBand(settings);
      narrowMixtures = mixtures.stream().map(phone -> phone.through(band)).toList();
    }
    return narrowMixtures;
  }

  /** Makes a table from the number of a senone to the number of its phone. */
  public IntUnaryOperator phoneOfSenone() {
    int[] phones =
        IntStream.range(0, mixtures.size())
            .flatMap(p -> IntStream.generate(() -> p).limit(mixtures.get(p).senoneCount()))
            .toArray();
    return senone -> phones[senone];
  }

  /** Starts scoring a stretch of audio. The result belongs to one thread. */
  public AcousticScores score(Features features) {
    return new MixtureScorer(settings.isNarrow(features) ? narrowMixtures() : mixtures, features);
  }

  /** Whether the front end, the HMMs and the mixtures fit each other. */
  boolean isWellFormed() {
    List<Integer> streams = mixtures.get(0).streamDimensions();
    int[] firstSenones = new int[mixtures.size() + 1];
    for (int phone = 0; phone < mixtures.size(); phone++) {
      firstSenones[phone + 1] = firstSenones[phone] + mixtures.get(phone).senoneCount();
    }
    return settings.fault().isEmpty()
        && settings.fills(streams)
        && mixtures.stream().allMatch(phone -> phone.streamDimensions().equals(streams))
        && hmms.isWellFormed(firstSenones);
  }

  public static AcousticModel read(Path file) throws IOException {
    BinaryReader in = new BinaryReader(file, KIND, VERSION);
    FeatureSettings settings = FeatureSettings.read(in);
    Hmms hmms = Hmms.read(in);
    List<PhoneMixtures> mixtures = new ArrayList<>();
    while (mixtures.size() < hmms.phones().size()) {
      mixtures.add(PhoneMixtures.read(in));
    }
    AcousticModel model = new AcousticModel(settings, hmms, mixtures);
    in.require(in.isVerified() || model.isWellFormed());
    return model;
  }

  public void write(Path file) throws IOException {
    try (BinaryWriter out = new BinaryWriter(file, KIND, VERSION)) {
      settings.write(out);
      hmms.write(out);
      for (PhoneMixtures phone : mixtures) {
        phone.write(out);
      }
    }
  }
}
