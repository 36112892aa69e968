package org.dikte.corpora.lexicon;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Words and their pronunciations. Immutable; words keep the order in which they were added. */
public final class Lexicon {
  public static final Lexicon EMPTY = new Lexicon(Map.of());

  private final Map<String, List<Pronunciation>> entries;

  private Lexicon(Map<String, List<Pronunciation>> entries) {
    this.entries = Collections.unmodifiableMap(entries);
  }

  public static Builder builder() {
    return new Builder();
  }

  public Set<String> words() {
    return entries.keySet();
  }

  public boolean contains(String word) {
    return entries.containsKey(word);
  }

  /** The word's distinct pronunciations, likeliest first; none if it is not in this lexicon. */
  public List<Pronunciation> pronunciations(String word) {
    return entries.getOrDefault(word, List.of());
  }

  /**
   * The words of both lexicons. A word of {@code other} has only the pronunciations given there.
   */
  public Lexicon overriddenBy(Lexicon other) {
    var merged = new LinkedHashMap<>(entries);
    merged.putAll(other.entries);
    return new Lexicon(merged);
  }

  /** The part of this lexicon whose words pass a test. */
  public Lexicon filter(Predicate<String> keep) {
    var kept = new LinkedHashMap<>(entries);
    kept.keySet().removeIf(keep.negate());
    return new Lexicon(kept);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Lexicon lexicon && entries.equals(lexicon.entries);
  }

  @Override
  public int hashCode() {
    return entries.hashCode();
  }

  /** Gathers entries. Phones that a word is given twice are kept once, with the higher weight. */
  public static final class Builder {
    private static final Comparator<Pronunciation> LIKELIEST_FIRST =
        Comparator.comparingDouble(Pronunciation::probability).reversed();

    private final Map<String, List<Pronunciation>> entries = new LinkedHashMap<>();

    private Builder() {}

    public Builder add(String word, Pronunciation pronunciation) {
      entries.merge(word, List.of(pronunciation), (known, added) -> with(known, pronunciation));
      return this;
    }

    public Builder add(String word, List<Pronunciation> pronunciations) {
      pronunciations.forEach(pronunciation -> add(word, pronunciation));
      return this;
    }

    /** Adds every entry of a lexicon, beside the pronunciations that its words already have. */
    public Builder addAll(Lexicon lexicon) {
      lexicon.entries.forEach(this::add);
      return this;
    }

    int count(String word) {
      return entries.getOrDefault(word, List.of()).size();
    }

    public Lexicon build() {
      return new Lexicon(new LinkedHashMap<>(entries));
    }

    private static List<Pronunciation> with(List<Pronunciation> known, Pronunciation added) {
      List<Pronunciation> all = new ArrayList<>(known);
      for (Pronunciation old : known) {
        if (old.phones().equals(added.phones())) {
          if (old.probability() >= added.probability()) {
            return known;
          }
          all.remove(old);
        }
      }
      all.add(added);
      all.sort(LIKELIEST_FIRST);
      return List.copyOf(all);
    }
  }
}
