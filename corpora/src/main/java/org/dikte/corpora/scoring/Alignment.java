package org.dikte.corpora.scoring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The cheapest way to turn a reference into a hypothesis, word by word, with the weights and the
 * choice among ties of NIST's sclite. Words are compared exactly, so fold their case first.
 */
public record Alignment(List<Step> steps) {
  /** What became of a word. */
  public enum Kind {
    CORRECT,
    SUBSTITUTION,
    DELETION,
    INSERTION
  }

  /**
   * One column of the alignment.
   *
   * @param reference empty for an insertion
   * @param hypothesis empty for a deletion
   */
  public record Step(Kind kind, String reference, String hypothesis) {}

  public Alignment {
    steps = List.copyOf(steps);
  }

  /** Aligns in time that grows with the number of words times the number of errors. */
  public static Alignment of(List<String> reference, List<String> hypothesis) {
    Map<String, Integer> ids = new HashMap<>();
    List<Step> steps = new ArrayList<>();
    var said = reference.iterator();
    var heard = hypothesis.iterator();
    for (Kind kind : BandedAligner.align(encode(reference, ids), encode(hypothesis, ids))) {
      steps.add(
          new Step(
              kind,
              kind == Kind.INSERTION ? "" : said.next(),
              kind == Kind.DELETION ? "" : heard.next()));
    }
    return new Alignment(steps);
  }

  private static int[] encode(List<String> words, Map<String, Integer> ids) {
    return words.stream().mapToInt(word -> ids.computeIfAbsent(word, w -> ids.size())).toArray();
  }

  public ErrorCounts counts() {
    return steps.stream()
        .map(step -> ErrorCounts.of(step.kind()))
        .reduce(ErrorCounts.NONE, ErrorCounts::plus);
  }
}
