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

/** All that a profile changes in a model. */
record Overlay(
    List<Variant> variants, Optional<Adaptation> adaptation, Optional<PersonalModel> personal) {
  static Overlay of(List<Variant> variants) {
    return new Overlay(variants, Optional.empty(), Optional.empty());
  }

  Overlay plus(List<Variant> more) {
    return new Overlay(
        Stream.concat(variants.stream(), more.stream()).toList(), adaptation, personal);
  }

  Overlay with(Adaptation other) {
    return new Overlay(variants, Optional.of(other), personal);
  }

  Overlay with(PersonalModel other) {
    return new Overlay(variants, adaptation, Optional.of(other));
  }

  Overlay withoutPersonalModel() {
    return new Overlay(variants, adaptation, Optional.empty());
  }

  Lexicon lexicon() {
    return Variant.addTo(Lexicon.EMPTY, variants);
  }

  AcousticModel sounds(ModelParts parts) {
    return adaptation.map(moved -> moved.applyTo(parts.acoustic())).orElse(parts.acoustic());
  }

  Model over(ModelParts parts) {
    Model worded = Model.of(parts).withWords(lexicon());
    Model adapted = adaptation.map(worded::with).orElse(worded);
    return personal.map(own -> adapted.withNgrams(own.ngrams(), own.weight())).orElse(adapted);
  }
}
