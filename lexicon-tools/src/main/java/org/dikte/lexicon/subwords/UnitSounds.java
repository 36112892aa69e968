package org.dikte.lexicon.subwords;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lm.Subwords;

/**
 * Finds how units are said inside words. A unit by itself may sound otherwise: the "ay" of "ayda"
 * is a diphthong, and that of "ayı" is not. So whole words are pronounced, and their phones are cut
 * where their letters are. A unit is heard in one word for each kind of neighbour that it has: a
 * vowel, a consonant, or none.
 */
public final class UnitSounds {
  /** Endings are shared by many stems, so what is irregular at a cut should go to the stem. */
  private static final double TAIL_WEIGHT = 1.5;

  private final Pronouncer pronouncer;
  private final String vowels;
  private final Set<Surroundings> met = new HashSet<>();
  private final Map<String, List<String>> alone = new HashMap<>();
  private final Lexicon.Builder lexicon = Lexicon.builder();

  private enum Neighbour {
    NONE,
    VOWEL,
    CONSONANT
  }

  private record Surroundings(Neighbour before, String unit, Neighbour after) {}

  public UnitSounds(Pronouncer pronouncer, String vowels) {
    this.pronouncer = pronouncer;
    this.vowels = vowels;
  }

  /** Learns from a word, given as its units. Give the likeliest words first. */
  public void add(List<String> units) {
    List<String> pieces = units.stream().map(Subwords::letters).toList();
    List<Integer> fresh = new ArrayList<>();
    for (int i = 0; i < units.size(); i++) {
      Neighbour before = i == 0 ? Neighbour.NONE : kind(pieces.get(i - 1), true);
      Neighbour after = i + 1 == units.size() ? Neighbour.NONE : kind(pieces.get(i + 1), false);
      if (met.add(new Surroundings(before, units.get(i), after))) {
        fresh.add(i);
      }
    }
    if (!fresh.isEmpty()) {
      learn(units, pieces, fresh);
    }
  }

  /** The units so far. One that is in no word that can be said is left out. */
  public Lexicon lexicon() {
    return lexicon.build();
  }

  /** A second way to say the word counts only if it differs from the first in one unit. */
  private void learn(List<String> units, List<String> pieces, List<Integer> fresh) {
    List<Pronunciation> ways = pronouncer.pronounce(String.join("", pieces)).pronunciations();
    if (ways.isEmpty() || ways.get(0).phones().size() < units.size()) {
      return;
    }
    List<List<String>> usual = cut(ways.get(0).phones(), pieces);
    for (Pronunciation way : ways) {
      if (way.phones().size() < units.size()) {
        continue;
      }
      List<List<String>> parts = cut(way.phones(), pieces);
      long changed =
          IntStream.range(0, parts.size()).filter(i -> !parts.get(i).equals(usual.get(i))).count();
      double weight = way.probability() / ways.get(0).probability();
      for (int i = 0; changed <= 1 && i < fresh.size(); i++) {
        lexicon.add(units.get(fresh.get(i)), new Pronunciation(parts.get(fresh.get(i)), weight));
      }
    }
  }

  /** Cuts where the phones on each side are most like those of the letters there by themselves. */
  private List<List<String>> cut(List<String> phones, List<String> pieces) {
    List<List<String>> parts = new ArrayList<>();
    int start = 0;
    for (int i = 1; i < pieces.size(); i++) {
      List<String> head = alone(String.join("", pieces.subList(0, i)));
      List<String> tail = alone(String.join("", pieces.subList(i, pieces.size())));
      int last = phones.size() - (pieces.size() - i);
      int best = Math.min(last, Math.max(start + 1, head.size()));
      double least = misfit(phones, best, head, tail);
      for (int end = start + 1; least > 0 && end <= last; end++) {
        double misfit = misfit(phones, end, head, tail);
        if (misfit < least) {
          least = misfit;
          best = end;
        }
      }
      parts.add(phones.subList(start, best));
      start = best;
    }
    parts.add(phones.subList(start, phones.size()));
    return parts;
  }

  private static double misfit(List<String> phones, int cut, List<String> head, List<String> tail) {
    return distance(head, phones.subList(0, cut))
        + TAIL_WEIGHT * distance(tail, phones.subList(cut, phones.size()));
  }

  private static int distance(List<String> one, List<String> other) {
    return one.equals(other) ? 0 : Alignment.of(one, other).counts().errors();
  }

  private List<String> alone(String letters) {
    return alone.computeIfAbsent(
        letters,
        unused ->
            pronouncer.pronounce(letters).pronunciations().stream()
                .findFirst()
                .map(Pronunciation::phones)
                .orElse(List.of()));
  }

  private Neighbour kind(String piece, boolean lastLetter) {
    char letter = piece.charAt(lastLetter ? piece.length() - 1 : 0);
    return vowels.indexOf(letter) >= 0 ? Neighbour.VOWEL : Neighbour.CONSONANT;
  }
}
