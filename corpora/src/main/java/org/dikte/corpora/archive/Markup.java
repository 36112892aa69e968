package org.dikte.corpora.archive;

import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeVisitor;

/** Takes HTML out of a report. Plain text keeps its {@code <5 mm} and {@code <NAME>}. */
final class Markup {
  private static final Pattern LAYOUT_TAG =
      Pattern.compile("(?i)</?(?:html|body|p|br|div|li|tr|h[1-6])(?:\\s[^<>]*+)?/?>");
  private static final Pattern ANY_TAG = Pattern.compile("(?i)</[a-z][a-z0-9:]*+>");
  private static final Pattern ENTITY = Pattern.compile("&(?:[a-zA-Z]{2,8}|#\\w{2,6});");

  private Markup() {}

  static String strip(String text) {
    boolean laidOut = LAYOUT_TAG.matcher(text).find();
    if (laidOut || ANY_TAG.matcher(text).find()) {
      return new Extractor(!laidOut).extract(text);
    }
    return ENTITY.matcher(text).find() ? Parser.unescapeEntities(text, true) : text;
  }

  private static boolean isPreformatted(TextNode words) {
    return words.parentNode() instanceof Element parent && parent.nameIs("pre");
  }

  private static boolean isCell(Node node) {
    return node.nameIs("td") || node.nameIs("th");
  }

  /** Word puts each cell's text in a paragraph, which must not part a label from its value. */
  private static boolean fillsCell(Node node) {
    return node.nameIs("p")
        && node.parentNode() instanceof Element cell
        && isCell(cell)
        && cell.childrenSize() == 1;
  }

  /** Keeps the line breaks that a browser would show. */
  private static final class Extractor implements NodeVisitor {
    private final StringBuilder text = new StringBuilder();
    private final boolean keepsLineBreaks;

    Extractor(boolean keepsLineBreaks) {
      this.keepsLineBreaks = keepsLineBreaks;
    }

    String extract(String html) {
      Jsoup.parse(html).body().traverse(this);
      return text.toString();
    }

    @Override
    public void head(Node node, int depth) {
      if (node instanceof TextNode words) {
        text.append(keepsLineBreaks || isPreformatted(words) ? words.getWholeText() : words.text());
      } else if (node.nameIs("br")) {
        text.append('\n');
      } else {
        tail(node, depth);
      }
    }

    @Override
    public void tail(Node node, int depth) {
      if (isCell(node) || fillsCell(node)) {
        text.append('\t');
      } else if (node.nameIs("p")) {
        text.append("\n\n");
      } else if (node instanceof Element element && element.isBlock() && !node.nameIs("br")) {
        boolean atLineStart = text.isEmpty() || text.charAt(text.length() - 1) == '\n';
        text.append(atLineStart ? "" : "\n");
      }
    }
  }
}
