package org.dikte.lexicon;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dikte.corpora.language.Sections;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.Pronunciation;

/** Suggests how a word is said from the known words, word parts and endings that it is made of. */
final class Morphology {
  static final Morphology NONE = new Morphology(Lexicon.EMPTY, Lexicon.EMPTY, List.of());

  /** Shorter words of a large lexicon turn up inside other words by chance. */
  private static final int MIN_STEM_LETTERS = 4;

  private static final int MAX_WAYS = 4;

  private final Lexicon lexicon;
  private final Lexicon parts;
  private final List<Inflection> inflections;

  private Morphology(Lexicon lexicon, Lexicon parts, List<Inflection> inflections) {
    this.lexicon = lexicon;
    this.parts = parts;
    this.inflections = inflections;
  }

  static Morphology of(Lexicon lexicon, PackLexicon pack) throws IOException {
    List<Inflection> inflections = new ArrayList<>();
    for (Sections.Line line : pack.inflections()) {
      inflections.add(Inflection.parse(line, pack.phones()));
    }
    return new Morphology(lexicon, pack.wordParts(), inflections);
  }

  /** The ways to say a word as a known word with an ending; none if it is not one. */
  List<Pronunciation> inflect(String word) {
    return inflect(word, this::known);
  }

  private List<Pronunciation> inflect(String word, Function<String, List<Pronunciation>> stems) {
    Map<String, List<Inflection>> rulesByStem = new LinkedHashMap<>();
    for (Inflection rule : inflections) {
      if (word.endsWith(rule.ending())) {
        rulesByStem.computeIfAbsent(rule.stemOf(word), stem -> new ArrayList<>()).add(rule);
      }
    }
    for (Map.Entry<String, List<Inflection>> rules : rulesByStem.entrySet()) {
      List<Pronunciation> ways = new ArrayList<>();
      for (Pronunciation stem : stems.apply(rules.getKey())) {
        rules.getValue().stream()
            .filter(rule -> rule.fits(stem.phones()))
            .findFirst()
            .ifPresent(rule -> ways.add(new Pronunciation(rule.applyTo(stem.phones()), 1)));
      }
      if (!ways.isEmpty()) {
        return ways;
      }
    }
    return List.of();
  }

  /** The first letters of a word, cut into pieces, and the ways to say them. */
  private record Cut(int pieces, List<Pronunciation> ways) {
    static final Cut NONE = new Cut(Integer.MAX_VALUE, List.of());

    Cut followedBy(List<Pronunciation> piece) {
      List<Pronunciation> longer =
          ways.stream().flatMap(way -> piece.stream().map(way::followedBy)).toList();
      return longer.isEmpty() ? NONE : new Cut(pieces + 1, longer);
    }

    /** The cut with fewer pieces, or the ways of both if they tie. */
    Cut or(Cut other) {
      if (pieces != other.pieces) {
        return pieces < other.pieces ? this : other;
      }
      return new Cut(pieces, Stream.concat(ways.stream(), other.ways.stream()).distinct().toList());
    }
  }

  /** The ways to say a word as the fewest parts, of which the last may be a known word. */
  List<Pronunciation> compose(String word) {
    Cut[] cuts = new Cut[word.length() + 1];
    for (int end = 1; end <= word.length(); end++) {
      Cut best = end < word.length() ? first(head(word.substring(0, end))) : Cut.NONE;
      for (int start = 1; start < end; start++) {
        if (!cuts[start].ways.isEmpty()) {
          String piece = word.substring(start, end);
          best = best.or(cuts[start].followedBy(end < word.length() ? middle(piece) : last(piece)));
        }
      }
      cuts[end] = new Cut(best.pieces, best.ways.stream().limit(MAX_WAYS).toList());
    }
    return cuts[word.length()].ways;
  }

  private static Cut first(List<Pronunciation> piece) {
    return piece.isEmpty() ? Cut.NONE : new Cut(1, piece);
  }

  private List<Pronunciation> head(String piece) {
    return parts.pronunciations(piece + "-");
  }

  private List<Pronunciation> middle(String piece) {
    return orElse(parts.pronunciations("-" + piece + "-"), head(piece));
  }

  private List<Pronunciation> last(String piece) {
    return orElse(tail(piece), inflect(piece, this::tail));
  }

  private List<Pronunciation> tail(String piece) {
    return orElse(parts.pronunciations("-" + piece), known(piece));
  }

  private List<Pronunciation> known(String word) {
    return word.length() < MIN_STEM_LETTERS ? List.of() : lexicon.pronunciations(word);
  }

  private static List<Pronunciation> orElse(List<Pronunciation> found, List<Pronunciation> other) {
    return found.isEmpty() ? other : found;
  }
}
