package org.dikte.learning.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dikte.acoustic.adaptation.Adaptation;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.lexicon.variants.Variant;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.recognizer.search.Pronunciations;

/**
 * One speaker's learned material, laid over a model. It maps its files, so it opens in a moment and
 * many can be open at once.
 *
 * <pre>{@code
 * Model model = Profile.open(Path.of("profiles/ada"), ModelFolder.bundled("en")).model();
 * }</pre>
 *
 * @param model the model as this speaker should have it
 * @param warnings what a user should know, such as that the profile was learned with another model
 */
public record Profile(Model model, List<String> warnings) {
  /** Opens a profile. If it was learned with another model, only what still holds is used. */
  public static Profile open(Path folder, ModelFolder model) throws IOException {
    ProfileFolder profile = new ProfileFolder(folder);
    while (true) {
      // A run of learning may replace the files while they are read.
      List<Path> version = profile.version();
      try {
        Profile read = read(folder, profile, model);
        if (profile.version().equals(version)) {
          return read;
        }
      } catch (IOException e) {
        if (profile.version().equals(version)) {
          throw e;
        }
      }
    }
  }

  /** The same with a network, if there is one, and with the spellings that were learned for it. */
  public static Profile open(
      Path folder, ModelFolder model, Optional<? extends SpeechNetwork> network)
      throws IOException {
    Profile plain = open(folder, model);
    if (network.isEmpty()) {
      return plain;
    }
    SpellingFile file = new SpellingFile(folder, network.get(), plain.model.language());
    Lexicon spellings = Variant.addTo(Lexicon.EMPTY, file.read());
    return new Profile(plain.model.withNetwork(network).withSpellings(spellings), plain.warnings);
  }

  private static Profile read(Path folder, ProfileFolder profile, ModelFolder model)
      throws IOException {
    ModelParts parts = model.readParts();
    Origin origin = Origin.of(model, parts);
    Ledger ledger = profile.readLedger(origin);
    ReviewedVariants variants = profile.readVariants(ledger, origin, parts);
    Optional<Adaptation> adaptation = profile.readAdaptation(ledger, origin, parts);
    Optional<Pronunciations> readings =
        ledger.origin().equals(origin) ? profile.readReadings(variants, parts) : Optional.empty();
    List<String> warnings = new ArrayList<>();
    if (!ledger.origin().equals(origin) && !ledger.lessons().isEmpty()) {
      boolean lost = adaptation.isEmpty() && profile.hasAdaptation();
      warnings.add(
          folder
              + ": this profile was learned with another model; "
              + (lost
                  ? "its words and phrases are used, but not its acoustic adaptation"
                  : "its words, phrases and acoustic adaptation are still used")
              + ". Run \"dikte learn\" on it with this model to learn it again");
    }
    if (variants.unusableCount() > 0) {
      warnings.add(
          profile.variantsFile()
              + ": this model cannot say "
              + variants.unusableCount()
              + " of the pronunciations, which are left out");
    }
    Overlay overlay =
        new Overlay(variants.usable(), readings, adaptation, profile.readPersonalModel());
    return new Profile(overlay.over(parts), List.copyOf(warnings));
  }
}
