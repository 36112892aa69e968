package org.dikte.corpora.scoring;

/**
 * The outcome of one or more alignments. Rates are in percent of the reference words; where there
 * are none, they are taken over one word, so that insertions still show.
 */
public record ErrorCounts(int correct, int substitutions, int deletions, int insertions) {
  public static final ErrorCounts NONE = new ErrorCounts(0, 0, 0, 0);

  static ErrorCounts of(Alignment.Kind kind) {
    return switch (kind) {
      case CORRECT -> new ErrorCounts(1, 0, 0, 0);
      case SUBSTITUTION -> new ErrorCounts(0, 1, 0, 0);
      case DELETION -> new ErrorCounts(0, 0, 1, 0);
      case INSERTION -> new ErrorCounts(0, 0, 0, 1);
    };
  }

  public ErrorCounts plus(ErrorCounts other) {
    return new ErrorCounts(
        correct + other.correct,
        substitutions + other.substitutions,
        deletions + other.deletions,
        insertions + other.insertions);
  }

  public int referenceWords() {
    return correct + substitutions + deletions;
  }

  public int errors() {
    return substitutions + deletions + insertions;
  }

  /** The word error rate. Insertions can take it above 100. */
  public double errorPercent() {
    return percent(errors(), referenceWords());
  }

  /** HTK's "%correct", which overlooks insertions. */
  public double correctPercent() {
    return percent(correct, referenceWords());
  }

  public double accuracyPercent() {
    return 100 - errorPercent();
  }

  static double percent(long count, long total) {
    return 100.0 * count / Math.max(1, total);
  }
}
