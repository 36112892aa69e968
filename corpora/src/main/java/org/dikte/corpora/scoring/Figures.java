package org.dikte.corpora.scoring;

import static org.dikte.corpora.presentation.Wording.counted;
import static org.dikte.corpora.presentation.Wording.percent;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dikte.corpora.presentation.Grid;
import org.dikte.corpora.presentation.Headline;

/** An evaluation worded for people, as both the terminal and the web page show it. */
final class Figures {
  private static final int CONFUSIONS = 12;

  private Figures() {}

  static String scope(Evaluation evaluation) {
    return counted(evaluation.recordings().size(), "recording")
        + ", "
        + counted(evaluation.total().referenceWords(), "word");
  }

  static List<Headline> headlines(Evaluation evaluation) {
    ErrorCounts total = evaluation.total();
    String interval =
        evaluation
            .interval()
            .map(i -> "95% interval " + percent(i.lowPercent()) + " to " + percent(i.highPercent()))
            .orElse("");
    String errors =
        String.join(
            ", ",
            counted(total.substitutions(), "substitution"),
            counted(total.deletions(), "deletion"),
            counted(total.insertions(), "insertion"));
    return List.of(
        new Headline("WER", percent(total.errorPercent()), interval),
        new Headline("Errors", String.valueOf(total.errors()), errors),
        new Headline("Correct", percent(total.correctPercent()), "not counting insertions"),
        new Headline("Accuracy", percent(total.accuracyPercent()), "counting insertions"),
        new Headline("CER", percent(evaluation.characterErrorPercent()), "errors in characters"),
        new Headline(
            "First-pass WER", percent(evaluation.firstPass().errorPercent()), "before rescoring"),
        new Headline(
            "Oracle WER", percent(evaluation.oracle().errorPercent()), "best of the n-best"));
  }

  /** The tables that have any rows. */
  static List<Grid> grids(Evaluation evaluation) {
    List<List<String>> confusions = new ArrayList<>(List.of(List.of("Said", "Heard", "Times")));
    for (Evaluation.Confusion confusion : evaluation.confusions(CONFUSIONS)) {
      Alignment.Step step = confusion.step();
      confusions.add(
          List.of(
              orElse(step.reference(), "(nothing)"),
              orElse(step.hypothesis(), "(nothing)"),
              String.valueOf(confusion.count())));
    }
    List<Grid> grids =
        List.of(
            grid("Words that matter most", "Kind", evaluation.byCategory()),
            grid("By speaker", "Speaker", evaluation.bySpeaker()),
            new Grid("Commonest confusions", 2, confusions));
    return grids.stream().filter(grid -> grid.rows().size() > 1).toList();
  }

  private static Grid grid(String title, String key, Map<String, ErrorCounts> groups) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of(key, "Words", "Sub", "Del", "Ins", "WER"));
    groups.forEach(
        (name, counts) ->
            rows.add(
                List.of(
                    orElse(name, "(unnamed)"),
                    String.valueOf(counts.referenceWords()),
                    String.valueOf(counts.substitutions()),
                    String.valueOf(counts.deletions()),
                    String.valueOf(counts.insertions()),
                    counts.referenceWords() == 0 ? "-" : percent(counts.errorPercent()))));
    return new Grid(title, 1, rows);
  }

  private static String orElse(String text, String ifEmpty) {
    return text.isEmpty() ? ifEmpty : text;
  }
}
