package org.dikte.reports.proofreading;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.dikte.lm.Vocabulary;
import org.dikte.reports.proofreading.Token.Gap;

/**
 * The marks that may be meant in each kind of gap. The n-gram knows marks as words, but a
 * recognizer may have written none, or the wrong one, or both the mark and its name.
 */
public final class Gaps {
  /** In place of a mark's id. */
  public static final int NO_MARK = Vocabulary.UNKNOWN;

  private static final double UNWRITTEN_IN_BARE_TEXT = -1;
  private static final double UNWRITTEN = -3.5;
  private static final double OTHER_THAN_WRITTEN = -2;

  /** A mark, and the log odds against it. */
  public record Choice(int mark, double logOdds) {}

  private final Map<Gap, List<Choice>> choices = new EnumMap<>(Gap.class);

  public Gaps(TextModel model, Manuscript manuscript) {
    double unwritten = manuscript.isPunctuated() ? UNWRITTEN : UNWRITTEN_IN_BARE_TEXT;
    for (Gap gap : Gap.values()) {
      int written = model.mark(gap);
      List<Choice> all = new ArrayList<>(List.of(new Choice(written, 0)));
      if (written != NO_MARK) {
        all.add(new Choice(NO_MARK, OTHER_THAN_WRITTEN));
      }
      for (int mark : model.marks()) {
        if (mark != written) {
          all.add(new Choice(mark, gap == Gap.SPACE ? unwritten : OTHER_THAN_WRITTEN));
        }
      }
      choices.put(gap, List.copyOf(all));
    }
  }

  public List<Choice> choices(Gap gap) {
    return choices.getOrDefault(gap, List.of());
  }
}
