package org.dikte.corpora.archive;

import java.util.regex.Pattern;
import org.dikte.corpora.text.OneLine;

/** Line breaks written {@code \n}, as Dikte prints them and as databases export them. */
final class WrittenBreaks {
  /** Before a small letter it may be a slash, as in {@code mass\nodule}. */
  private static final Pattern CERTAIN = Pattern.compile("\\\\n(?!\\p{Ll})|[.:]\\\\n");

  private WrittenBreaks() {}

  static boolean areIn(String text) {
    return CERTAIN.matcher(text).find();
  }

  static String restore(String text) {
    return areIn(text) ? OneLine.unescape(text.replace("\\r\\n", "\n").replace("\\t", "\t")) : text;
  }
}
