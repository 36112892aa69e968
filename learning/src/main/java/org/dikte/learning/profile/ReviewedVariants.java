package org.dikte.learning.profile;

import static java.util.stream.Collectors.toSet;
import static org.dikte.lexicon.variants.VariantFile.ALL_TERMS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dikte.corpora.io.TextFile;
import org.dikte.lexicon.variants.Variant;
import org.dikte.lexicon.variants.VariantFile;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.search.Pronunciations;

/**
 * The variants file, with what a person has made of it. Learning only adds lines, and takes back
 * only its own, so a person's lines and comments stay as they were typed.
 */
final class ReviewedVariants {
  private static final String READINGS_ENTRY = ALL_TERMS + "\tmay be read as they are spelled";

  private final List<String> lines;
  private final List<Variant> variants;
  private final List<String> offered;
  private final Set<String> reviewed;
  private final ModelParts parts;

  private ReviewedVariants(
      List<String> lines,
      List<Variant> variants,
      List<String> offered,
      Set<String> reviewed,
      ModelParts parts) {
    this.lines = lines;
    this.variants = variants;
    this.offered = offered;
    this.reviewed = reviewed;
    this.parts = parts;
  }

  /** A word counts as reviewed once a learned line of it is gone, or has other phones or weight. */
  static ReviewedVariants read(Path file, Ledger ledger, Set<String> phones, ModelParts parts)
      throws IOException {
    List<String> lines = VariantFile.header();
    List<Variant> variants = List.of();
    if (Files.exists(file)) {
      lines = ReviewFile.lines(file);
      variants = VariantFile.read(TextFile.of(file), phones, parts.language()::fold);
    }
    Set<String> present =
        Stream.concat(
                variants.stream().map(VariantFile::line),
                lines.stream().filter(ReviewedVariants::isReadings))
            .map(ReviewedVariants::entry)
            .collect(toSet());
    Set<String> reviewed = new HashSet<>(ledger.reviewed());
    ledger.offered().stream()
        .filter(line -> !present.contains(entry(line)))
        .forEach(line -> reviewed.add(word(line)));
    List<String> offered =
        ledger.offered().stream().filter(line -> !reviewed.contains(word(line))).toList();
    return new ReviewedVariants(lines, variants, offered, reviewed, parts);
  }

  /** The variants that the model has the phones for. */
  List<Variant> usable() {
    return variants.stream()
        .filter(variant -> Pronunciations.canSay(parts.acoustic().hmms(), variant.pronunciation()))
        .toList();
  }

  int unusableCount() {
    return variants.size() - usable().size();
  }

  List<String> lines() {
    return lines;
  }

  List<String> offered() {
    return offered;
  }

  Set<String> reviewed() {
    return reviewed;
  }

  /** What is left when learning takes back the lines that no person has touched. */
  ReviewedVariants withoutLearned() {
    Set<String> learned = offered.stream().map(ReviewedVariants::entry).collect(toSet());
    return new ReviewedVariants(
        lines.stream().filter(line -> !learned.contains(entry(line))).toList(),
        variants.stream().filter(v -> !learned.contains(entry(VariantFile.line(v)))).toList(),
        List.of(),
        reviewed,
        parts);
  }

  /** The file with learned variants at its end, but for those of reviewed words. */
  ReviewedVariants plus(List<Variant> learned) {
    List<Variant> added =
        learned.stream()
            .filter(variant -> !reviewed.contains(variant.word()))
            .sorted(Comparator.comparing(Variant::word))
            .toList();
    List<String> addedLines = added.stream().map(VariantFile::line).toList();
    return new ReviewedVariants(
        joined(lines, addedLines),
        joined(variants, added),
        joined(offered, addedLines),
        reviewed,
        parts);
  }

  boolean hasReadings() {
    return lines.stream().anyMatch(ReviewedVariants::isReadings);
  }

  /** The file with the line that switches the readings on, unless a person has taken it out. */
  ReviewedVariants plusReadings(String evidence) {
    if (hasReadings() || reviewed.contains(ALL_TERMS)) {
      return this;
    }
    List<String> line = List.of(READINGS_ENTRY + "\t# " + evidence);
    return new ReviewedVariants(
        joined(lines, line), variants, joined(offered, line), reviewed, parts);
  }

  private static boolean isReadings(String line) {
    return entry(line).equals(entry(READINGS_ENTRY));
  }

  /** A line without its comment, whatever an editor did to its spaces. */
  private static String entry(String line) {
    int comment = line.indexOf('#', line.startsWith(ALL_TERMS) ? 1 : 0);
    return (comment < 0 ? line : line.substring(0, comment)).strip().replaceAll("\\s+", " ");
  }

  private static String word(String learnedLine) {
    return learnedLine.substring(0, learnedLine.indexOf('\t'));
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
