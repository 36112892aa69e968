package org.dikte.corpora.archive;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.dikte.corpora.manifest.Table;

/** Hides, in a report's text, the names and numbers that the fields around the report give. */
final class NameMask {
  /** A mark at which {@link ReportCleaner} cuts. */
  private static final String MARK = "[NAME]";

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]{2,}+");

  /** Titles, degrees and short numbers, which identify nobody. */
  private static final Pattern HARMLESS = Pattern.compile("dr|mrs?|ms|md|\\d{1,3}");

  /** Folded, since systems often hold a name in capitals and without its accents. */
  private final Set<String> words = new HashSet<>();

  void add(String name) {
    WORD.matcher(name)
        .results()
        .map(word -> Table.fold(word.group()))
        .filter(word -> !HARMLESS.matcher(word).matches())
        .forEach(words::add);
  }

  String apply(String text) {
    return words.isEmpty()
        ? text
        : WORD.matcher(text)
            .replaceAll(word -> words.contains(Table.fold(word.group())) ? MARK : "$0");
  }
}
