package org.dikte.reports.proofreading.pairs;

import java.util.List;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.Token;

/** Copies a manuscript's text from left to right, with other words for some of its tokens. */
final class Rewriting {
  private final Manuscript manuscript;
  private final StringBuilder text = new StringBuilder();
  private int copied;

  Rewriting(Manuscript manuscript) {
    this.manuscript = manuscript;
  }

  /** Replaces the tokens from one index up to another, which lie after all replaced so far. */
  void replace(int from, int to, List<String> words) {
    List<Token> tokens = manuscript.tokens();
    text.append(manuscript.text(), copied, tokens.get(from).start());
    text.append(String.join(" ", words));
    copied = tokens.get(to - 1).end();
  }

  String finish() {
    return text + manuscript.text().substring(copied);
  }
}
