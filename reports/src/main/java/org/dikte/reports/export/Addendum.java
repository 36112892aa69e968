package org.dikte.reports.export;

/** Signed text that was added to a final report. */
public record Addendum(String text, Signature signature) {
  public Addendum {
    text = Printable.text(text);
  }
}
