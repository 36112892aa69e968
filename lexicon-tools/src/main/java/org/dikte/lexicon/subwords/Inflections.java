package org.dikte.lexicon.subwords;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Suffixes;
import org.dikte.corpora.language.Suffixes.Ending;
import org.dikte.corpora.language.Suffixes.Form;
import org.dikte.lexicon.subwords.Stems.Entry;

/**
 * The inflections of a language's stems, seen or not, each with a probability: that of its stem
 * times that of its ending. A text shows which stems and endings are common, and adds the stems of
 * the words that no listed stem explains. Immutable.
 */
public final class Inflections {
  /** The section that names the endings of a guessed stem. Without it, none is guessed. */
  private static final String GUESSED = "new stems";

  /** Until the text says otherwise, each suffix makes an ending this much rarer. */
  private static final double PER_SUFFIX = 0.3;

  /** What that first belief counts, in words of the text. */
  private static final double PRIOR_WORDS = 30;

  private final Suffixes suffixes;
  private final Set<String> seen;
  private final List<Row> rows = new ArrayList<>();
  private final Map<String, Inflected> words = new LinkedHashMap<>();

  /** A word, where it is cut, and its probability among all inflections. */
  public record Inflected(Form form, double probability) {}

  /** A stem's forms, in the order of its paradigm's endings. */
  private record Row(Entry entry, List<Form> forms) {}

  private Inflections(LanguagePack pack, Set<String> seen, boolean withListed) throws IOException {
    this.seen = seen;
    suffixes = Suffixes.of(pack);
    if (withListed) {
      Stems.listed(pack, suffixes).forEach(this::addRow);
    }
    Set<String> unexplained = new HashSet<>(seen);
    unexplained.removeIf(word -> !word.chars().allMatch(Character::isLetter) || word.length() < 2);
    rows.forEach(row -> row.forms().forEach(form -> unexplained.remove(form.word())));
    for (String paradigm : pack.sections().entries(GUESSED)) {
      Stems.guess(unexplained, paradigm, suffixes).forEach(this::addRow);
    }
    weigh();
  }

  /** Takes the words of a text, which may be none. */
  public static Inflections of(LanguagePack pack, Set<String> seen) throws IOException {
    return new Inflections(pack, seen, true);
  }

  /** The same for the stems of these words alone, without those that the pack lists. */
  public static Inflections guessed(LanguagePack pack, Set<String> words) throws IOException {
    return new Inflections(pack, words, false);
  }

  /** Where a word's ending starts, by its likeliest analysis, if it has one. */
  public Optional<Form> analyse(String word) {
    return Optional.ofNullable(words.get(word)).map(Inflected::form);
  }

  /** The bare stems. */
  public List<String> stems() {
    return rows.stream().map(row -> row.entry().stem().text()).distinct().toList();
  }

  /** The likeliest distinct words, in order; all of them if there are no more than so many. */
  public List<Inflected> likeliest(int limit) {
    return words.values().stream()
        .sorted(Comparator.comparingDouble(Inflected::probability).reversed())
        .limit(limit)
        .toList();
  }

  private void addRow(Entry entry) {
    List<Ending> endings = suffixes.endings(entry.paradigm());
    rows.add(new Row(entry, endings.stream().map(e -> suffixes.inflect(entry.stem(), e)).toList()));
  }

  private void weigh() {
    Map<String, double[]> endingWeights = new HashMap<>();
    double[] stemWeights = new double[rows.size()];
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      double[] ofEndings = endingWeights.computeIfAbsent(row.entry().paradigm(), this::prior);
      stemWeights[i] = 1;
      for (int ending = 0; ending < ofEndings.length; ending++) {
        if (seen.contains(row.forms().get(ending).word())) {
          ofEndings[ending]++;
          stemWeights[i]++;
        }
      }
    }
    normalize(stemWeights, 1);
    endingWeights.values().forEach(weights -> normalize(weights, 1));
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      double[] ofEndings = endingWeights.getOrDefault(row.entry().paradigm(), new double[0]);
      for (int ending = 0; ending < ofEndings.length; ending++) {
        Form form = row.forms().get(ending);
        words.merge(
            form.word(), new Inflected(form, stemWeights[i] * ofEndings[ending]), Inflections::sum);
      }
    }
  }

  private double[] prior(String paradigm) {
    double[] weights =
        suffixes.endings(paradigm).stream()
            .mapToDouble(ending -> Math.pow(PER_SUFFIX, ending.suffixes().size()))
            .toArray();
    normalize(weights, PRIOR_WORDS);
    return weights;
  }

  private static void normalize(double[] weights, double total) {
    double sum = Arrays.stream(weights).sum();
    Arrays.setAll(weights, i -> total * weights[i] / sum);
  }

  /** Two analyses of one word add up, and the likelier says where it is cut. */
  private static Inflected sum(Inflected one, Inflected other) {
    Form form = one.probability() >= other.probability() ? one.form() : other.form();
    return new Inflected(form, one.probability() + other.probability());
  }
}
