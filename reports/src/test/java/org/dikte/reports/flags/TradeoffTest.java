package org.dikte.reports.flags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dikte.reports.proofreading.Classifier;
import org.dikte.reports.proofreading.Features;
import org.dikte.reports.proofreading.Training.Case;
import org.dikte.reports.proofreading.Weights;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;

class TradeoffTest {
  /** From the highest score down: edit, right, edit, right, right. */
  private static Tradeoff fiveCases() {
    List<List<Case>> chains = new ArrayList<>();
    for (int rank = 0; rank < 5; rank++) {
      Features features = new Features();
      features.add("x", -rank);
      chains.add(List.of(new Case(features, rank == 0 || rank == 2, 1)));
    }
    return Tradeoff.of(new Classifier(new Weights(Map.of("x", 1.0))), chains).orElseThrow();
  }

  @Test
  void givesTheFiguresThatCanBeWorkedOutOnPaper() {
    Tradeoff result = fiveCases();
    assertThat(result.auc()).isCloseTo(5 / 6.0, within(1e-9));
    assertThat(result.missesAt(0.15)).isEqualTo(0.5);
    assertThat(result.missesAt(0.34)).isEqualTo(0);
    assertThat(result.bestF1()).isCloseTo(0.8, within(1e-9));
  }

  @Test
  void aNameStaysTextInThePicture() {
    String svg = TradeoffSvg.of("Flags", Map.of("<b>&", fiveCases()));
    assertThat(Jsoup.parse(svg, Parser.xmlParser()).select("text").eachText())
        .contains("<b>&, AUC 0.83");
  }
}
