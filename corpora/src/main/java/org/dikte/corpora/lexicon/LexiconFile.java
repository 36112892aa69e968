package org.dikte.corpora.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/**
 * The text form of a lexicon: one pronunciation a line, as {@code word(2) PHONE PHONE}.
 *
 * <p>Reading also takes what CMUdict and Kaldi write: stress digits, tabs, any case, a repeated
 * word for a variant, a probability after the word, and comments from {@code ;;;} or {@code #}.
 */
public final class LexiconFile {
  private static final int MAX_PRONUNCIATIONS = 1000;

  private LexiconFile() {}

  /**
   * Reads a lexicon. Any line that is neither an entry nor a comment is an error.
   *
   * @param phones the phones that entries may use
   * @param fold brings a word to the form in which it is looked up, such as lower case
   */
  public static Lexicon read(TextFile file, Set<String> phones, UnaryOperator<String> fold)
      throws IOException {
    Lexicon.Builder lexicon = Lexicon.builder();
    forEachEntry(
        file,
        phones,
        (written, said, comment) -> {
          String word = fold.apply(written);
          if (lexicon.add(word, said).count(word) > MAX_PRONUNCIATIONS) {
            String limit = " is over the limit of " + MAX_PRONUNCIATIONS + " pronunciations";
            throw new InputException(file.path(), word + limit + "; keep the likeliest");
          }
        });
    return lexicon.build();
  }

  /** Receives an entry and the comment after it, which may be empty. */
  @FunctionalInterface
  public interface EntryVisitor {
    void visit(String word, Pronunciation said, String comment) throws InputException;
  }

  /** Reads the entries in the order of the file, with their words as they are written. */
  public static void forEachEntry(TextFile file, Set<String> phones, EntryVisitor visitor)
      throws IOException {
    var parser = new EntryParser(file.path(), phones);
    try (BufferedReader lines = file.open()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        EntryParser.Entry entry = parser.next(line).orElse(null);
        if (entry != null) {
          visitor.visit(entry.word(), entry.said(), entry.comment());
        }
      }
    }
  }

  /** Writes the sorted plain form that PocketSphinx and Sphinx4 load. It has no probabilities. */
  public static void write(Lexicon lexicon, Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file, UTF_8)) {
      for (String line : lines(lexicon)) {
        out.write(line + "\n");
      }
    }
  }

  /** The lines of the plain form. */
  public static List<String> lines(Lexicon lexicon) {
    return lexicon.words().stream()
        .sorted()
        .flatMap(word -> lines(word, lexicon.pronunciations(word)).stream())
        .toList();
  }

  /** The lines of one word in the plain form. */
  public static List<String> lines(String word, List<Pronunciation> pronunciations) {
    List<String> lines = new ArrayList<>();
    for (Pronunciation pronunciation : pronunciations) {
      String variant = lines.isEmpty() ? "" : "(" + (lines.size() + 1) + ")";
      lines.add(word + variant + " " + pronunciation.text());
    }
    return lines;
  }
}
