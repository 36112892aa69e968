package org.dikte.lexicon;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.Pronounced.Source;

/**
 * Says any word: from the lexicon if it is there, and else by G2P, favouring what known words, word
 * parts and endings suggest. Immutable, and safe to share between threads.
 */
public final class Pronouncer {
  private static final Pattern JOINERS = Pattern.compile("[\\p{Pd}_]+");
  private static final int G2P_CANDIDATES = 10;
  private static final int MAX_GUESSES = 3;

  /** A further guess is kept if it is at least this likely against the best. */
  private static final double MIN_RATIO = 0.1;

  private static final Trust INFLECTED = new Trust(20, 0.5);
  private static final Trust COMPOSED = new Trust(10, 0.5);

  /**
   * What a derivation does to the G2P posterior of the phones it gives. Letting G2P weigh in keeps
   * chance cuts, such as "re-gal", from winning.
   *
   * @param bonus is added, so that a stem which defies the spelling is kept though G2P misses it
   */
  private record Trust(double factor, double bonus) {}

  private final Lexicon lexicon;
  private final Morphology morphology;
  private final G2p g2p;

  /** Reads the pack's word parts and endings. */
  public Pronouncer(Lexicon lexicon, G2p g2p, PackLexicon pack) throws IOException {
    this(lexicon, g2p, Morphology.of(lexicon, pack));
  }

  /** Goes without word parts and endings. */
  public Pronouncer(Lexicon lexicon, G2p g2p) {
    this(lexicon, g2p, Morphology.NONE);
  }

  private Pronouncer(Lexicon lexicon, G2p g2p, Morphology morphology) {
    this.lexicon = lexicon;
    this.morphology = morphology;
    this.g2p = g2p;
  }

  /**
   * The lexicon's pronunciations, or up to three guesses with their probabilities. A hyphenated
   * word is said part by part.
   *
   * @param word folded like the words of the lexicon
   */
  public Pronounced pronounce(String word) {
    if (lexicon.contains(word)) {
      return new Pronounced(lexicon.pronunciations(word), Source.LEXICON);
    }
    if (isTooLong(word)) {
      return Pronounced.NOTHING;
    }
    return JOINERS
        .splitAsStream(word)
        .filter(part -> !part.isEmpty())
        .map(this::part)
        .reduce(Pronouncer::join)
        .orElse(Pronounced.NOTHING);
  }

  /** Why a word's source is {@link Source#NONE}, in words for the user. */
  public String whyUnsayable(String word) {
    if (isTooLong(word)) {
      return "it is longer than " + G2p.MAX_LETTERS + " letters";
    }
    String unknown =
        JOINERS
            .matcher(word)
            .replaceAll("")
            .codePoints()
            .filter(letter -> !g2p.knows(letter))
            .distinct()
            .mapToObj(letter -> "\"" + Character.toString(letter) + "\"")
            .collect(Collectors.joining(", "));
    return unknown.isEmpty()
        ? "it has no letter that is spoken"
        : "no sound is known for " + unknown + "; spell it as it is spoken, or add it to a lexicon";
  }

  private static boolean isTooLong(String word) {
    return word.codePointCount(0, word.length()) > G2p.MAX_LETTERS;
  }

  private Pronounced part(String word) {
    if (lexicon.contains(word)) {
      return new Pronounced(lexicon.pronunciations(word), Source.DERIVED);
    }
    List<Pronunciation> inflected = morphology.inflect(word);
    return inflected.isEmpty()
        ? guess(word, morphology.compose(word), COMPOSED)
        : guess(word, inflected, INFLECTED);
  }

  private Pronounced guess(String word, List<Pronunciation> derivations, Trust trust) {
    List<List<String>> derived = derivations.stream().map(Pronunciation::phones).toList();
    Map<List<String>, Double> weights = new LinkedHashMap<>();
    for (Pronunciation guess : g2p.pronounce(word, G2P_CANDIDATES)) {
      double factor = derived.contains(guess.phones()) ? trust.factor : 1;
      weights.put(guess.phones(), factor * guess.probability());
    }
    derived.forEach(phones -> weights.merge(phones, trust.bonus, Double::sum));
    double total = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    List<Pronunciation> guesses =
        likeliest(
            weights.entrySet().stream()
                .map(e -> new Pronunciation(e.getKey(), Math.min(1, e.getValue() / total))));
    if (guesses.isEmpty()) {
      return Pronounced.NOTHING;
    }
    return new Pronounced(
        guesses, derived.contains(guesses.get(0).phones()) ? Source.DERIVED : Source.G2P);
  }

  private static Pronounced join(Pronounced head, Pronounced tail) {
    Stream<Pronunciation> joined =
        head.pronunciations().stream()
            .flatMap(first -> tail.pronunciations().stream().map(first::followedBy));
    Source leastCertain =
        head.source().compareTo(tail.source()) > 0 ? head.source() : tail.source();
    return new Pronounced(likeliest(joined), leastCertain);
  }

  private static List<Pronunciation> likeliest(Stream<Pronunciation> candidates) {
    List<Pronunciation> best =
        candidates
            .sorted(Comparator.comparingDouble(Pronunciation::probability).reversed())
            .limit(MAX_GUESSES)
            .toList();
    return best.stream()
        .filter(guess -> guess.probability() >= MIN_RATIO * best.get(0).probability())
        .toList();
  }
}
