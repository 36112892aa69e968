package org.dikte.benchmarks.scaling;

/** What the commands are timed on, with its usual size. */
enum Input {
  DICTATIONS(3, "dictations"),
  RECORDING(40, "s in one file"),
  CLIP(8, "s in one file"),
  LONG_DICTATION(2, "dictations joined"),
  WORD_TAKES(40, "single words"),
  REPORTS(100, "reports"),
  FEW_REPORTS(10, "reports"),
  LINES(50, "reports"),
  LONG_LINE(1000, "words in one report"),
  SPOKEN(200, "reports"),
  LONG_SPOKEN(1000, "words in one report"),
  PAIRS(12, "pairs"),
  TEXT(100_000, "words"),
  ARPA(100_000, "words' trigram"),
  SITE_MODEL(100, "reports' model"),
  LEXICON(1000, "entries"),
  WORDS(200, "words"),
  PACK(4, "files of reports"),
  SERVER(20, "accounts");

  final int usualCount;
  final String unit;

  Input(int usualCount, String unit) {
    this.usualCount = usualCount;
    this.unit = unit;
  }
}
