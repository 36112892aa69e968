package org.dikte.learning.experiment.isolated;

import java.util.List;
import java.util.Map;
import org.dikte.lexicon.variants.Variant;

/**
 * What one run learned, and what it made of the recordings that it held out.
 *
 * @param variants those of the default method
 */
public record Run(List<Variant> paperVariants, List<Variant> variants, List<Answer> answers) {
  /** The word that each method heard; empty where the recording is too short for any. */
  public record Answer(Take take, Map<Method, String> heard) {
    String heardBy(Method method) {
      return heard.getOrDefault(method, "");
    }

    boolean isWrong(Method method) {
      return !heardBy(method).equals(take.word());
    }
  }

  static int errors(List<Answer> answers, Method method) {
    return (int) answers.stream().filter(answer -> answer.isWrong(method)).count();
  }

  static double errorPercent(List<Answer> answers, Method method) {
    return 100.0 * errors(answers, method) / answers.size();
  }
}
