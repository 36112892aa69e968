package org.dikte.learning.experiment.isolated;

/** The four conditions that are compared. */
public enum Method {
  BASELINE("Baseline", "before"),
  PAPER("Paper's method", "with_paper_method"),
  VARIANTS("Variants", "with_variants"),
  ADAPTED("Variants + adaptation", "with_adaptation");

  final String title;

  /** What names the method's fields and columns. */
  final String key;

  Method(String title, String key) {
    this.title = title;
    this.key = key;
  }
}
