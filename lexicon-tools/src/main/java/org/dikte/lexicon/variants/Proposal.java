package org.dikte.lexicon.variants;

/**
 * A candidate, and where it came from.
 *
 * @param soundsLike the word of the big lexicon that has these phones; empty for other sources
 */
public record Proposal(Candidate candidate, Source source, String soundsLike) {
  /** What proposes candidates. Only G2P does so without hearing a recording. */
  public enum Source {
    G2P,
    BIG_LEXICON,
    EDIT,
    PHONE_LOOP
  }

  /** The source in words, for a person who reviews the variant. */
  public String describe() {
    return switch (source) {
      case G2P -> "from the spelling";
      case BIG_LEXICON -> "sounds like \"" + soundsLike + "\"";
      case EDIT -> "by editing phones";
      case PHONE_LOOP -> "from the phone loop";
    };
  }
}
