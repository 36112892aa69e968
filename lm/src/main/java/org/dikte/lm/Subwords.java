package org.dikte.lm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Words that a model holds in pieces. A unit that goes on from the one before it starts with a plus
 * sign: {@code böbrek +lerde}. So a stem is the same unit as the bare word, and a model may mix
 * whole words and pieces.
 */
public final class Subwords {
  private static final String MARK = "+";

  private static final float LOG10_UNLISTED = -1.2f;

  private Subwords() {}

  /** Whether a unit goes on from the one before it. Noises such as {@code +breath+} do not. */
  public static boolean continues(String unit) {
    return unit.startsWith(MARK) && !unit.endsWith(MARK) && Character.isLetter(unit.charAt(1));
  }

  /** A unit without its mark. */
  public static String letters(String unit) {
    return continues(unit) ? unit.substring(1) : unit;
  }

  /** The units of a word that is cut into these pieces. Empty pieces are left out. */
  public static List<String> units(List<String> pieces) {
    List<String> units = new ArrayList<>();
    for (String piece : pieces) {
      if (!piece.isEmpty()) {
        units.add(units.isEmpty() ? piece : MARK + piece);
      }
    }
    return List.copyOf(units);
  }

  /** The words that units spell. A unit that has nothing to go on from stands alone. */
  public static List<String> join(List<String> units) {
    List<String> words = new ArrayList<>(units.size());
    for (String unit : units) {
      boolean goesOn = continues(unit) && !words.isEmpty();
      words.add(goesOn ? words.remove(words.size() - 1) + letters(unit) : letters(unit));
    }
    return words;
  }

  /** Whether a model has any word in pieces. */
  public static boolean areIn(Vocabulary vocabulary) {
    return vocabulary.words().stream().anyMatch(Subwords::continues);
  }

  /**
   * The units that a model finds likeliest for a word by itself, by the Viterbi algorithm. There
   * are none if its units cannot spell the word.
   */
  public static List<String> split(NgramModel model, String word) {
    Cut[] best = new Cut[word.length() + 1];
    best[0] = new Cut(List.of(), NgramModel.EMPTY_STATE, 0);
    for (int start = 0; start < word.length(); start++) {
      for (int end = start + 1; best[start] != null && end <= word.length(); end++) {
        String unit = (start == 0 ? "" : MARK) + word.substring(start, end);
        int id = model.vocabulary().id(unit);
        if (id >= Vocabulary.FIRST_WORD) {
          Cut longer = best[start].then(unit, model.step(best[start].state(), id));
          if (best[end] == null || longer.log10Probability() > best[end].log10Probability()) {
            best[end] = longer;
          }
        }
      }
    }
    return best[word.length()] == null ? List.of() : best[word.length()].units();
  }

  /**
   * A word that a model lacks, as a stem and an ending that the model lists after it. Any other
   * word stays whole: morphs would spell a name or a typo as readily as a term.
   */
  public static List<String> inflection(NgramModel model, String word) {
    Vocabulary vocabulary = model.vocabulary();
    List<String> units = vocabulary.contains(word) ? List.of() : split(model, word);
    if (units.size() != 2) {
      return List.of(word);
    }
    int state =
        NgramModel.nextState(model.step(NgramModel.EMPTY_STATE, vocabulary.id(units.get(0))));
    boolean listed =
        state != NgramModel.EMPTY_STATE && model.findArc(state, vocabulary.id(units.get(1))) >= 0;
    return listed ? units : List.of(word);
  }

  /**
   * A model in which a unit that goes on from another is unlikely wherever no n-gram lists it.
   * Backing off would else put any ending after any stem, against vowel harmony.
   */
  public static NgramModel bind(NgramModel model) {
    Vocabulary vocabulary = model.vocabulary();
    int[] bound =
        IntStream.range(0, vocabulary.size())
            .filter(id -> continues(vocabulary.word(id)))
            .toArray();
    if (bound.length == 0) {
      return model;
    }
    var ngrams = new NgramList(vocabulary);
    ngrams.addAll(model, model.order(), arc -> true);
    NgramTrie trie = ngrams.toTrie();
    Arrays.stream(bound)
        .forEach(id -> trie.log10Probabilities[NgramTrie.unigram(id)] += LOG10_UNLISTED);
    return trie.normalize().compile();
  }

  /** A way to spell the first letters of a word. */
  private record Cut(List<String> units, int state, double log10Probability) {
    Cut then(String unit, long step) {
      List<String> more = new ArrayList<>(units);
      more.add(unit);
      return new Cut(
          more, NgramModel.nextState(step), log10Probability + NgramModel.log10Probability(step));
    }
  }
}
