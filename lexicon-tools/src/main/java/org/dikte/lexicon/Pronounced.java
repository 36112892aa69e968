package org.dikte.lexicon;

import java.util.List;
import org.dikte.corpora.lexicon.Pronunciation;

/**
 * How a word is said, and how that is known.
 *
 * @param pronunciations likeliest first; empty exactly when the source is {@link Source#NONE}
 */
public record Pronounced(List<Pronunciation> pronunciations, Source source) {
  static final Pronounced NOTHING = new Pronounced(List.of(), Source.NONE);

  /** Where the likeliest pronunciation comes from, from the most certain to the least. */
  public enum Source {
    /** The lexicon lists the word. */
    LEXICON,
    /** It is built from known words, word parts and endings. */
    DERIVED,
    /** It is guessed from the letters. */
    G2P,
    /** The word cannot be said. {@link Pronouncer#whyUnsayable} gives the reason. */
    NONE
  }

  public Pronounced {
    pronunciations = List.copyOf(pronunciations);
  }
}
