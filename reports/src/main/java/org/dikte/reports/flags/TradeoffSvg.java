package org.dikte.reports.flags;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** Draws misses against false alarms, one curve for each model. */
public final class TradeoffSvg {
  private static final List<String> COLOURS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");
  private static final int LEFT = 64;
  private static final int TOP = 44;
  private static final int WIDTH = 560;
  private static final int HEIGHT = 360;
  private static final int POINTS = 200;
  private static final int GRID_PERCENT = 10;
  private static final int MOST_FALSE_ALARM_PERCENT = 60;

  private final Element svg;

  private TradeoffSvg(Element svg) {
    this.svg = svg;
  }

  /** The curves by their names, in the order of the legend. */
  public static String of(String title, Map<String, Tradeoff> curves) {
    Document page = Parser.xmlParser().parseInput("<svg/>", "");
    page.outputSettings().prettyPrint(true);
    Element svg =
        page.child(0)
            .attr("xmlns", "http://www.w3.org/2000/svg")
            .attr("viewBox", "0 0 " + (LEFT + WIDTH + 24) + " " + (TOP + HEIGHT + 56))
            .attr("font-family", "sans-serif")
            .attr("font-size", "13");
    svg.appendElement("title").text(title);
    svg.appendElement("rect").attr("width", "100%").attr("height", "100%").attr("fill", "white");
    TradeoffSvg picture = new TradeoffSvg(svg);
    picture.label(LEFT, TOP - 18, "start", title).attr("font-weight", "bold");
    picture.drawAxes();
    int number = 0;
    for (Map.Entry<String, Tradeoff> curve : curves.entrySet()) {
      picture.drawCurve(number++, curve.getKey(), curve.getValue());
    }
    return page.outerHtml() + "\n";
  }

  private void drawAxes() {
    for (int percent = 0; percent <= 100; percent += GRID_PERCENT) {
      double y = y(percent / 100.0);
      line(point(LEFT, y) + point(LEFT + WIDTH, y), "#dddddd");
      label(LEFT - 8, y + 4, "end", percent + "%");
      if (percent <= MOST_FALSE_ALARM_PERCENT) {
        double x = x(percent / 100.0);
        line(point(x, TOP) + point(x, TOP + HEIGHT), "#dddddd");
        label(x, TOP + HEIGHT + 18, "middle", percent + "%");
      }
    }
    label(LEFT + WIDTH / 2.0, TOP + HEIGHT + 42, "middle", "false alarms");
    label(-TOP - HEIGHT / 2.0, 16, "middle", "edits missed").attr("transform", "rotate(-90)");
  }

  private void drawCurve(int number, String name, Tradeoff tradeoff) {
    String colour = COLOURS.get(number % COLOURS.size());
    StringBuilder points = new StringBuilder();
    for (int step = 0; step <= POINTS; step++) {
      double falseAlarms = MOST_FALSE_ALARM_PERCENT / 100.0 * step / POINTS;
      points.append(point(x(falseAlarms), y(tradeoff.missesAt(falseAlarms))));
    }
    line(points.toString(), colour).attr("stroke-width", "2");
    double y = TOP + 22 + 18 * number;
    double right = LEFT + WIDTH - 10;
    line(point(right - 24, y - 4) + point(right, y - 4), colour).attr("stroke-width", "3");
    label(right - 30, y, "end", String.format(Locale.ROOT, "%s, AUC %.2f", name, tradeoff.auc()));
  }

  private Element line(String points, String colour) {
    return svg.appendElement("polyline")
        .attr("points", points.strip())
        .attr("fill", "none")
        .attr("stroke", colour);
  }

  private Element label(double x, double y, String anchor, String text) {
    return svg.appendElement("text")
        .attr("x", Long.toString(Math.round(x)))
        .attr("y", Long.toString(Math.round(y)))
        .attr("text-anchor", anchor)
        .text(text);
  }

  private static String point(double x, double y) {
    return String.format(Locale.ROOT, "%.1f,%.1f ", x, y);
  }

  private static double x(double falseAlarms) {
    return LEFT + WIDTH * falseAlarms * 100 / MOST_FALSE_ALARM_PERCENT;
  }

  private static double y(double misses) {
    return TOP + HEIGHT * (1 - misses);
  }
}
