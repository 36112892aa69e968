package org.dikte.reports.proofreading;

import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.scoring.Alignment;

/**
 * A run of wrong words between right ones: the transcript's words from index {@code from} up to
 * {@code to}, in place of the reference's from {@code referenceFrom} up to {@code referenceTo}.
 */
public record Mistake(int from, int to, int referenceFrom, int referenceTo) {
  /** The mistakes in order, by the alignment with the fewest edits. */
  public static List<Mistake> between(List<String> transcript, List<String> reference) {
    List<Mistake> mistakes = new ArrayList<>();
    int from = 0;
    int referenceFrom = 0;
    int at = 0;
    int referenceAt = 0;
    for (Alignment.Step step : Alignment.of(reference, transcript).steps()) {
      if (step.kind() == Alignment.Kind.CORRECT) {
        new Mistake(from, at, referenceFrom, referenceAt).addUnlessEmpty(mistakes);
        from = at + 1;
        referenceFrom = referenceAt + 1;
      }
      at += step.kind() == Alignment.Kind.DELETION ? 0 : 1;
      referenceAt += step.kind() == Alignment.Kind.INSERTION ? 0 : 1;
    }
    new Mistake(from, at, referenceFrom, referenceAt).addUnlessEmpty(mistakes);
    return mistakes;
  }

  private void addUnlessEmpty(List<Mistake> mistakes) {
    if (to > from || referenceTo > referenceFrom) {
      mistakes.add(this);
    }
  }
}
