package org.dikte.lm;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How well a model predicts a text. Each word that the model knows and each sentence end is scored;
 * unknown words are counted apart, as in KenLM's "perplexity excluding OOVs". So perplexities can
 * be compared only between models that know the same words of the text.
 *
 * @param words the running words, known or not, without gaps and sentence ends
 * @param log10Probability the total of what was scored
 * @param scoredByOrder how many were scored by a unigram, by a bigram and so on
 * @param unknownWords the words that the model lacks, commonest first
 */
public record Perplexity(
    int sentences,
    int words,
    double log10Probability,
    List<Integer> scoredByOrder,
    List<UnknownWord> unknownWords) {

  /** A word that the model lacks, and how often the text has it. */
  public record UnknownWord(String word, int count) {}

  /**
   * Scores a text, which should be over its own vocabulary: its gaps are not counted as unknown.
   */
  public static Perplexity of(NgramModel model, Corpus text) {
    double[] total = {0};
    int[] scored = new int[model.order()];
    int[] unknown = new int[text.vocabulary().size()];
    text.walk(
        model,
        (sentence, token, state, word, log10Probability) -> {
          if (word == Vocabulary.UNKNOWN) {
            unknown[token]++;
          } else {
            total[0] += log10Probability;
            scored[matchedContextLength(model, state, word)]++;
          }
        });
    List<UnknownWord> unknownWords =
        IntStream.range(0, unknown.length)
            .filter(token -> unknown[token] > 0)
            .mapToObj(token -> new UnknownWord(text.vocabulary().word(token), unknown[token]))
            .sorted(
                Comparator.comparingInt(UnknownWord::count)
                    .reversed()
                    .thenComparing(UnknownWord::word))
            .toList();
    return new Perplexity(
        text.sentenceCount(),
        text.wordCount(),
        total[0],
        Arrays.stream(scored).boxed().toList(),
        unknownWords);
  }

  private static int matchedContextLength(NgramModel model, int state, int word) {
    while (model.findArc(state, word) < 0) {
      state = model.backoffState(state);
    }
    return model.contextLength(state);
  }

  /** The perplexity, or NaN if nothing was scored. */
  public double value() {
    return Log10.toLinear(-log10Probability / scoredFrom(1));
  }

  public int unknownCount() {
    return unknownWords.stream().mapToInt(UnknownWord::count).sum();
  }

  /** The out-of-vocabulary rate, as a fraction of the running words. */
  public double unknownRate() {
    return (double) unknownCount() / Math.max(words, 1);
  }

  /** The fraction of what was scored that ends an n-gram of the model of at least this length. */
  public double coverage(int length) {
    return (double) scoredFrom(length) / Math.max(scoredFrom(1), 1);
  }

  private int scoredFrom(int length) {
    return scoredByOrder.stream().skip(length - 1L).mapToInt(Integer::intValue).sum();
  }
}
