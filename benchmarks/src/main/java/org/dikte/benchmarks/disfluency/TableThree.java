package org.dikte.benchmarks.disfluency;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.dikte.lm.Corpus;
import org.dikte.lm.Interpolation;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Perplexity;
import org.dikte.lm.Vocabulary;

/**
 * The fifteen trigrams of the paper's Table 3, over one vocabulary, and their perplexities.
 * Mixtures are linear, with weights from EM on the held-out text.
 */
final class TableThree {
  private static final int ORDER = 3;

  private static final String FINISHED = "finished";
  private static final String CONDITIONED = "conditioned";
  private static final String EXTRA = "more finished";
  private static final String EXTRA_CONDITIONED = "more conditioned";
  private static final String LITERAL = "literal";
  private static final String SEMI_LITERAL = "semi-literal";
  private static final String HALVES = "half literal, half semi-literal";

  /** The paper's rows, in its order. */
  private static final List<Recipe> RECIPES =
      List.of(
          new Recipe(1, 102.43, CONDITIONED, LITERAL),
          new Recipe(2, 103.66, CONDITIONED, HALVES),
          new Recipe(3, 104.05, FINISHED, LITERAL),
          new Recipe(4, 105.96, FINISHED, HALVES),
          new Recipe(5, 156.31, HALVES),
          new Recipe(6, 159.86, CONDITIONED, SEMI_LITERAL),
          new Recipe(7, 166.79, FINISHED, SEMI_LITERAL),
          new Recipe(8, 176.48, LITERAL),
          new Recipe(9, 216.34, CONDITIONED, EXTRA),
          new Recipe(10, 220.80, CONDITIONED, EXTRA_CONDITIONED),
          new Recipe(11, 222.40, FINISHED, EXTRA_CONDITIONED),
          new Recipe(12, 241.16, CONDITIONED),
          new Recipe(13, 272.08, SEMI_LITERAL),
          new Recipe(14, 292.14, FINISHED, EXTRA),
          new Recipe(15, 327.10, FINISHED));

  private record Recipe(int number, double papersPerplexity, List<String> corpora) {
    Recipe(int number, double papersPerplexity, String... corpora) {
      this(number, papersPerplexity, List.of(corpora));
    }
  }

  /** One model; {@code weight} is that of its first corpus. */
  record Row(
      int number, String name, NgramModel model, double weight, Perplexity ours, double papers) {}

  private final Vocabulary vocabulary;
  private final Map<String, Corpus> corpora = new LinkedHashMap<>();
  private final List<Row> rows = new ArrayList<>();

  /** The vocabulary is every word of the training corpora. Rows that lack a corpus are left out. */
  TableThree(Texts texts) {
    Corpus finished = Corpus.of(texts.finished());
    Corpus extra = Corpus.of(texts.extra());
    corpora.put(FINISHED, finished);
    corpora.put(CONDITIONED, texts.pauses().condition(finished, 1));
    corpora.put(EXTRA, extra);
    corpora.put(EXTRA_CONDITIONED, texts.pauses().condition(extra, 2));
    corpora.put(LITERAL, Corpus.of(texts.literal()));
    if (!texts.semiLiteral().isEmpty()) {
      corpora.put(SEMI_LITERAL, Corpus.of(texts.semiLiteral()));
      corpora.put(
          HALVES,
          Corpus.of(Stream.concat(half(texts.literal()), half(texts.semiLiteral())).toList()));
    }
    vocabulary = Vocabulary.union(corpora.values().stream().map(Corpus::vocabulary).toList());
    Map<String, NgramModel> models = new LinkedHashMap<>();
    corpora.forEach(
        (name, text) -> models.put(name, KneserNey.estimate(text.over(vocabulary), ORDER)));
    Corpus heldOut = Corpus.of(texts.heldOut());
    Corpus test = Corpus.of(texts.test());
    for (Recipe recipe : RECIPES) {
      if (models.keySet().containsAll(recipe.corpora())) {
        rows.add(row(recipe, models, heldOut, test));
      }
    }
    corpora.put("held-out", heldOut);
    corpora.put("test", test);
  }

  private Row row(Recipe recipe, Map<String, NgramModel> models, Corpus heldOut, Corpus test) {
    List<NgramModel> parts =
        recipe.corpora().stream().map(name -> Objects.requireNonNull(models.get(name))).toList();
    double[] weights = Interpolation.weights(parts, heldOut);
    NgramModel model =
        parts.size() == 1 ? parts.get(0) : Interpolation.mergeLinearly(parts, weights, vocabulary);
    return new Row(
        recipe.number(),
        String.join(" + ", recipe.corpora()),
        model,
        weights[0],
        Perplexity.of(model, test),
        recipe.papersPerplexity());
  }

  Vocabulary vocabulary() {
    return vocabulary;
  }

  /** The row of this number in the paper. */
  Row row(int number) {
    return rows.stream().filter(row -> row.number() == number).findFirst().orElseThrow();
  }

  /** The sizes of the corpora, and a Markdown table with the lowest perplexity first. */
  List<String> describe() {
    List<String> sizes = new ArrayList<>();
    corpora.forEach((name, text) -> sizes.add(name + " " + text.wordCount()));
    List<String> lines = new ArrayList<>();
    lines.add("Words: " + String.join("; ", sizes) + ".");
    lines.add(
        String.format(
            Locale.ROOT,
            "Vocabulary: %d words; %.2f%% of the test is outside it, and is not scored.",
            vocabulary.words().size(),
            100 * rows.get(0).ours().unknownRate()));
    lines.add("");
    lines.add("| row | model | weight of the first | perplexity | in the paper |");
    lines.add("|--:|---|--:|--:|--:|");
    rows.stream()
        .sorted(Comparator.comparingDouble(row -> row.ours().value()))
        .map(
            row ->
                String.format(
                    Locale.ROOT,
                    "| %2d | %-45s | %.2f | %5.1f | %3.0f |",
                    row.number(),
                    row.name(),
                    row.weight(),
                    row.ours().value(),
                    row.papers()))
        .forEach(lines::add);
    return lines;
  }

  private static Stream<List<String>> half(List<List<String>> sentences) {
    return sentences.stream().limit(sentences.size() / 2);
  }
}
