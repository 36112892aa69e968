package org.dikte.corpora.lexicon;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.dikte.corpora.io.TextFile;

/** A file of words or phrases, as typed or as a spreadsheet saves it. A comment starts with "#". */
public final class WordList {
  private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z}\\p{Cf},;\"“”]+");

  private WordList() {}

  /** The distinct words, folded, in the order of the file. */
  public static List<String> read(TextFile file, UnaryOperator<String> fold) throws IOException {
    Set<String> words = new LinkedHashSet<>();
    try (BufferedReader lines = file.open()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        split(line).stream().takeWhile(w -> !w.startsWith("#")).map(fold).forEach(words::add);
      }
    }
    return List.copyOf(words);
  }

  /** The words of one line or phrase. */
  public static List<String> split(String text) {
    return SEPARATORS.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }
}
