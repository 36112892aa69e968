package org.dikte.learning.experiment.isolated;

import java.util.List;
import org.dikte.corpora.presentation.Headline;
import org.dikte.corpora.presentation.PageTemplate;
import org.dikte.corpora.presentation.Wording;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** The results as one web page. It has no script and loads nothing. */
public final class ResultsHtml {
  private ResultsHtml() {}

  /** The page, to be saved as UTF-8. */
  public static String render(Results results) {
    Document page = PageTemplate.of(ResultsHtml.class, "results.html");
    Series series = results.asRecorded();
    page.expectFirst("#scope").text(Tables.scope(results));
    page.expectFirst("#caveat").text(Tables.caveat(results.splits()));
    List<String> guessed = results.task().guessed();
    if (!guessed.isEmpty()) {
      page.expectFirst("#guessed").text("Pronounced by G2P: " + String.join(", ", guessed) + ".");
    }
    ConfusionMatrix matrix = new ConfusionMatrix(series.answers());
    for (Method method : Method.values()) {
      headline(method, Summary.of(series, results.splits(), method))
          .appendTo(page.expectFirst("#headlines"));
      matrix.appendTo(page.expectFirst("#matrix-" + method.key), method);
    }
    Element grids = page.expectFirst("#grids");
    Tables.summaries(results).forEach(summary -> summary.appendTo(grids));
    Tables.byRun(series).appendTo(grids);
    Element variants = page.expectFirst("#variants");
    Tables.variants("Variants found", series, Run::variants).appendTo(variants);
    Tables.variants("Variants by the paper's method", series, Run::paperVariants)
        .appendTo(variants);
    return page.outerHtml();
  }

  private static Headline headline(Method method, Summary summary) {
    double saved = summary.reductionPercent();
    String note =
        method == Method.BASELINE
            ? "error with the task lexicon"
            : Wording.percent(Math.abs(saved)) + (saved < 0 ? " more errors" : " fewer errors");
    return new Headline(method.title, Wording.percent(summary.errorPercent()), note);
  }
}
