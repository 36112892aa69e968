package org.dikte.corpora.scoring;

import java.util.Comparator;
import org.dikte.corpora.presentation.PageTemplate;
import org.dikte.corpora.presentation.Wording;
import org.dikte.corpora.scoring.Alignment.Kind;
import org.dikte.corpora.scoring.Alignment.Step;
import org.dikte.corpora.scoring.Evaluation.Scored;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** An evaluation as one web page with the aligned errors. It has no script and loads nothing. */
public final class EvaluationHtml {
  private EvaluationHtml() {}

  /** The page, to be saved as UTF-8. The recordings with the most errors come first. */
  public static String render(Evaluation evaluation) {
    Document page = PageTemplate.of(EvaluationHtml.class, "evaluation.html");
    page.expectFirst("#scope").text(Figures.scope(evaluation));
    Figures.headlines(evaluation)
        .forEach(figure -> figure.appendTo(page.expectFirst("#headlines")));
    Figures.grids(evaluation).forEach(grid -> grid.appendTo(page.expectFirst("#grids")));
    Element recordings = page.expectFirst("#recordings");
    evaluation.recordings().stream()
        .sorted(Comparator.comparingInt(recording -> -recording.alignment().counts().errors()))
        .forEachOrdered(recording -> append(recording, evaluation, recordings));
    return page.outerHtml();
  }

  private static void append(Scored recording, Evaluation evaluation, Element parent) {
    ErrorCounts counts = recording.alignment().counts();
    Element article = parent.appendElement("article");
    article.addClass(counts.errors() == 0 ? "flawless" : "flawed");
    Element header = article.appendElement("header");
    header.appendElement("h3").text(recording.id());
    header.appendElement("span").text(recording.speaker());
    header
        .appendElement("span")
        .text(
            Wording.counted(counts.errors(), "error")
                + " in "
                + Wording.counted(counts.referenceWords(), "word"));
    Element words = article.appendElement("p");
    for (Step step : recording.alignment().steps()) {
      if (step.kind() == Kind.CORRECT) {
        words.appendText(step.reference());
      } else {
        appendError(step, words).addClass(evaluation.isCritical(step) ? "critical" : "error");
      }
      words.appendText(" ");
    }
    parent.appendText("\n");
  }

  private static Element appendError(Step step, Element words) {
    Element error = words.appendElement("span");
    if (step.kind() != Kind.INSERTION) {
      error.appendElement("del").text(step.reference());
    }
    if (step.kind() != Kind.DELETION) {
      error.appendElement("ins").text(step.hypothesis());
    }
    return error;
  }
}
