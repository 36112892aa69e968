package org.dikte.acoustic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.acoustic.scoring.MixtureScorer;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/**
 * A Gaussian-mixture acoustic model, compiled for speed. It is immutable and shared by threads.
 *
 * @param mixtures the mixtures of each phone, in the order of {@link Hmms#phones}
 */
public record AcousticModel(FeatureSettings settings, Hmms hmms, List<PhoneMixtures> mixtures) {
  private static final String KIND = "dikte-acoustic";
  private static final int VERSION = 1;

  /** Starts scoring a stretch of audio. The result belongs to one thread. */
  public AcousticScores score(Features features) {
    return new MixtureScorer(mixtures, features);
  }

  public static AcousticModel read(Path file) throws IOException {
    BinaryReader in = new BinaryReader(file, KIND, VERSION);
    FeatureSettings settings = FeatureSettings.read(in);
    Hmms hmms = Hmms.read(in);
    List<PhoneMixtures> mixtures = new ArrayList<>();
    while (mixtures.size() < hmms.phones().size()) {
      mixtures.add(PhoneMixtures.read(in));
    }
    return new AcousticModel(settings, hmms, List.copyOf(mixtures));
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
