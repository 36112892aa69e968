package org.dikte.corpora.presentation;

import org.jsoup.nodes.Element;

/** One figure that stands out, with a note on it. */
public record Headline(String label, String value, String note) {
  /** Adds the figure to a page, as a card. */
  public void appendTo(Element parent) {
    Element card = parent.appendElement("div");
    card.appendElement("h3").text(label);
    card.appendElement("strong").text(value);
    card.appendElement("small").text(note);
  }
}
