package org.dikte.corpora.scoring;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.dikte.corpora.scoring.Alignment.Kind;
import org.dikte.corpora.scoring.Alignment.Step;
import org.dikte.corpora.scoring.Evaluation.Scored;
import org.dikte.corpora.scoring.Figures.Grid;
import org.dikte.corpora.scoring.Figures.Headline;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** An evaluation as one web page with the aligned errors. It has no script and loads nothing. */
public final class EvaluationHtml {
  private EvaluationHtml() {}

  /** The page, to be saved as UTF-8. The recordings with the most errors come first. */
  public static String render(Evaluation evaluation) {
    Document page = template();
    page.expectFirst("#scope").text(Figures.scope(evaluation));
    for (Headline figure : Figures.headlines(evaluation)) {
      Element card = page.expectFirst("#headlines").appendElement("div");
      card.appendElement("h3").text(figure.label());
      card.appendElement("strong").text(figure.value());
      card.appendElement("small").text(figure.note());
    }
    for (Grid grid : Figures.grids(evaluation)) {
      append(grid, page.expectFirst("#grids").appendElement("section"));
    }
    Element recordings = page.expectFirst("#recordings");
    evaluation.recordings().stream()
        .sorted(Comparator.comparingInt(recording -> -recording.alignment().counts().errors()))
        .forEachOrdered(recording -> append(recording, evaluation, recordings));
    page.outputSettings().prettyPrint(false);
    return page.outerHtml();
  }

  private static Document template() {
    try (InputStream in = EvaluationHtml.class.getResourceAsStream("evaluation.html")) {
      return Jsoup.parse(Objects.requireNonNull(in), "UTF-8", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void append(Grid grid, Element section) {
    section.appendElement("h2").text(grid.title());
    Element table = section.appendElement("table");
    String cellTag = "th";
    for (List<String> cells : grid.rows()) {
      Element row = table.appendElement("tr");
      for (int column = 0; column < cells.size(); column++) {
        Element cell = row.appendElement(cellTag).text(cells.get(column));
        if (column >= grid.wordColumns()) {
          cell.addClass("number");
        }
      }
      cellTag = "td";
    }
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
            Figures.counted(counts.errors(), "error")
                + " in "
                + Figures.counted(counts.referenceWords(), "word"));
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
