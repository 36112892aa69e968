package org.dikte.learning.profile;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.adaptation.Adaptation;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.lexicon.variants.Variant;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.search.Pronunciations;

/**
 * All that a profile changes in a model.
 *
 * @param readings in place of the model's pronunciations; see {@link TermReadings}
 */
record Overlay(
    List<Variant> variants,
    Optional<Pronunciations> readings,
    Optional<Adaptation> adaptation,
    Optional<PersonalModel> personal) {
  static Overlay of(List<Variant> variants) {
    return new Overlay(variants, Optional.empty(), Optional.empty(), Optional.empty());
  }

  Overlay plus(List<Variant> more) {
    return new Overlay(
        Stream.concat(variants.stream(), more.stream()).toList(), readings, adaptation, personal);
  }

  Overlay with(Pronunciations other) {
    return new Overlay(variants, Optional.of(other), adaptation, personal);
  }

  Overlay with(Adaptation other) {
    return new Overlay(variants, readings, Optional.of(other), personal);
  }

  Overlay with(PersonalModel other) {
    return new Overlay(variants, readings, adaptation, Optional.of(other));
  }

  /**
   * Without what would hide errors: the personal model knows the earlier reports by heart, and a
   * reading does only loosely what a variant would do well.
   */
  Overlay forMining() {
    return new Overlay(variants, Optional.empty(), adaptation, Optional.empty());
  }

  Lexicon lexicon() {
    return Variant.addTo(Lexicon.EMPTY, variants);
  }

  AcousticModel sounds(ModelParts parts) {
    return adaptation.map(moved -> moved.applyTo(parts.acoustic())).orElse(parts.acoustic());
  }

  Model over(ModelParts parts) {
    Model worded = Model.of(readings.map(parts::with).orElse(parts)).withWords(lexicon());
    Model adapted = adaptation.map(worded::with).orElse(worded);
    return personal.map(own -> adapted.withNgrams(own.ngrams(), own.weight())).orElse(adapted);
  }
}
