package org.dikte.lexicon.variants;

import java.util.List;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;

/**
 * A learned way to say a word.
 *
 * @param pronunciation its probability is a weight against the lexicon's own pronunciations
 * @param evidence why it was chosen, in words for a person who reviews it
 */
public record Variant(String word, Pronunciation pronunciation, String evidence) {
  /** A lexicon with these variants beside its own pronunciations. */
  public static Lexicon addTo(Lexicon lexicon, List<Variant> variants) {
    Lexicon.Builder all = Lexicon.builder().addAll(lexicon);
    variants.forEach(variant -> all.add(variant.word, variant.pronunciation));
    return all.build();
  }

  /** The word and its phones, whatever their weight. */
  public Candidate candidate() {
    return new Candidate(word, pronunciation.phones());
  }
}
