package org.dikte.lexicon;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.corpora.scoring.ErrorCounts;

/**
 * How well guesses match a lexicon. Any listed pronunciation counts as right.
 *
 * @param wrong the words whose best guess is not listed, or that got no guess
 * @param missed the words for which no guess at all is listed
 * @param phones the best guesses against the nearest listed pronunciations
 */
public record G2pEvaluation(int words, int wrong, int missed, ErrorCounts phones) {
  private static final G2pEvaluation NONE = new G2pEvaluation(0, 0, 0, ErrorCounts.NONE);

  /** A random tenth of the words, rounded up. It depends only on the set of words and the seed. */
  public static Lexicon heldOutTenth(Lexicon lexicon, long seed) {
    List<String> words = new ArrayList<>(lexicon.words());
    Collections.sort(words);
    Collections.shuffle(words, new Random(seed));
    Set<String> tenth = Set.copyOf(words.subList(0, (words.size() + 9) / 10));
    return lexicon.filter(tenth::contains);
  }

  /** Scores every word of the reference. The guesser gives its likeliest guess first. */
  public static G2pEvaluation of(Lexicon reference, Function<String, List<Pronunciation>> guesser) {
    return reference.words().stream()
        .map(word -> score(phones(reference.pronunciations(word)), phones(guesser.apply(word))))
        .reduce(NONE, G2pEvaluation::plus);
  }

  public double wordErrorPercent() {
    return 100.0 * wrong / Math.max(1, words);
  }

  public double missedPercent() {
    return 100.0 * missed / Math.max(1, words);
  }

  private static G2pEvaluation score(List<List<String>> listed, List<List<String>> guesses) {
    List<String> best = guesses.isEmpty() ? List.of() : guesses.get(0);
    ErrorCounts nearest =
        listed.stream()
            .map(phones -> Alignment.of(phones, best).counts())
            .min(Comparator.comparingInt(ErrorCounts::errors))
            .orElseThrow();
    int missed = Collections.disjoint(listed, guesses) ? 1 : 0;
    return new G2pEvaluation(1, listed.contains(best) ? 0 : 1, missed, nearest);
  }

  private static List<List<String>> phones(List<Pronunciation> pronunciations) {
    return pronunciations.stream().map(Pronunciation::phones).toList();
  }

  private G2pEvaluation plus(G2pEvaluation other) {
    return new G2pEvaluation(
        words + other.words, wrong + other.wrong, missed + other.missed, phones.plus(other.phones));
  }
}
