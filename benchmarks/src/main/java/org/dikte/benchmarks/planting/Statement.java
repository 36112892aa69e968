package org.dikte.benchmarks.planting;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A sentence of a report, and the first letters of its longer words. */
record Statement(int start, String text, Set<String> stems) {
  private static final int STEM_LENGTH = 5;
  private static final Pattern WORD = Pattern.compile("\\p{L}{4,}");
  private static final Pattern SENTENCE =
      Pattern.compile("(?:\\p{L}|\\d(?!\\d?[.)]\\s))(?:[^.\\n]|\\.(?=\\d))*+\\.?");

  /** The sentences of a stretch of a report. */
  static List<Statement> split(String report, int from, int to, Phrasing phrasing) {
    List<Statement> statements = new ArrayList<>();
    Matcher sentence = SENTENCE.matcher(report).region(from, to);
    while (sentence.find()) {
      String text = sentence.group().stripTrailing();
      statements.add(new Statement(sentence.start(), text, stems(text, phrasing)));
    }
    return statements;
  }

  static Set<String> stems(String text, Phrasing phrasing) {
    Set<String> stems = new HashSet<>();
    Matcher word = WORD.matcher(text.toLowerCase(phrasing.locale()));
    while (word.find()) {
      if (!phrasing.emptyWords().contains(word.group())) {
        stems.add(word.group().substring(0, Math.min(STEM_LENGTH, word.group().length())));
      }
    }
    return stems;
  }

  int end() {
    return start + text.length();
  }

  boolean has(Pattern pattern) {
    return pattern.matcher(text).find();
  }

  /** Whether another sentence has half of this one's words, and two unless this has only one. */
  boolean restates(Statement other) {
    long shared = stems.stream().filter(other.stems::contains).count();
    return shared > 0 && shared >= Math.min(2, stems.size()) && 2 * shared >= stems.size();
  }
}
