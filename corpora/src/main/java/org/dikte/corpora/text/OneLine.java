package org.dikte.corpora.text;

/** The form of a report on one line, in which each line break is written {@code \n}. */
public final class OneLine {
  private OneLine() {}

  public static String escape(String report) {
    return report.replace("\r\n", "\n").replace('\r', '\n').replace("\n", "\\n");
  }

  public static String unescape(String line) {
    return line.replace("\\n", "\n");
  }
}
