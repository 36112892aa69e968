package org.dikte.lexicon.variants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.lexicon.LexiconFile;

/**
 * The text file in which a person reviews variants. It is a lexicon with weights, and the evidence
 * for each line is its comment.
 */
public final class VariantFile {
  /** The word of the line that stands for the readings of all terms. A lexicon sees a comment. */
  public static final String ALL_TERMS = "#!terms";

  private static final String HEADER =
      """
      # Learned pronunciations: the word, its weight from 0 to 1, its phones, and the evidence.
      # Edit a line to correct it. Delete it, or put # before it, to take it back.
      """;

  private VariantFile() {}

  /**
   * Reads the variants, in the order of the file. Any lexicon will do.
   *
   * @param phones the phones that entries may use
   * @param fold brings a word to the form in which it is looked up
   */
  public static List<Variant> read(TextFile file, Set<String> phones, UnaryOperator<String> fold)
      throws IOException {
    List<Variant> variants = new ArrayList<>();
    LexiconFile.forEachEntry(
        file,
        phones,
        (word, said, comment) -> variants.add(new Variant(fold.apply(word), said, comment)));
    return List.copyOf(variants);
  }

  /** Writes the variants, sorted by word. */
  public static void write(List<Variant> variants, Path file) throws IOException {
    StringBuilder text = new StringBuilder(HEADER);
    variants.stream()
        .sorted(Comparator.comparing(Variant::word))
        .forEachOrdered(variant -> text.append(line(variant)).append('\n'));
    Files.writeString(file, text, UTF_8);
  }

  /** The comment that starts a file. */
  public static List<String> header() {
    return HEADER.lines().toList();
  }

  /** A variant's line, in which tabs part the word, the weight, the phones and the comment. */
  public static String line(Variant variant) {
    BigDecimal weight = BigDecimal.valueOf(variant.pronunciation().probability());
    String evidence = variant.evidence().replaceAll("\\R", " ");
    return String.join(
            "\t",
            variant.word(),
            weight.stripTrailingZeros().toPlainString(),
            variant.pronunciation().text())
        + (evidence.isEmpty() ? "" : "\t# " + evidence);
  }
}
