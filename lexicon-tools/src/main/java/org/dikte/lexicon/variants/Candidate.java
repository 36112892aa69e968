package org.dikte.lexicon.variants;

import java.util.List;

/** Phones that may be a way to say a word. */
public record Candidate(String word, List<String> phones) {
  public Candidate {
    phones = List.copyOf(phones);
  }
}
