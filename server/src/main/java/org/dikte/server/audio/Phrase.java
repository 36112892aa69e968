package org.dikte.server.audio;

import java.util.List;
import java.util.stream.Collectors;
import org.dikte.recognizer.Word;
import org.dikte.reports.Report;
import org.dikte.server.proofreading.Doubts;

/**
 * Text from an uploaded recording, in the form of a document.
 *
 * @param take the name of the take that holds its audio
 */
public record Phrase(
    String take, String text, List<Spoken> words, List<Repair> repairs, List<String> warnings) {
  /** A range of the text, and where it was said. Its confidence is that of its weakest word. */
  public record Spoken(
      int start,
      int end,
      String take,
      long startMillis,
      long endMillis,
      double confidence,
      boolean doubtful,
      List<Word.Alternative> alternatives) {}

  /** A spoken correction that was applied. */
  public record Repair(String replaced, String replacing) {}

  static Phrase of(Take take, Report report, Doubts doubts) {
    return new Phrase(
        take.name(),
        report.text(),
        report.pieces().stream()
            .filter(piece -> !piece.said().isEmpty())
            .map(piece -> spoken(take, piece, doubts))
            .toList(),
        report.repairs().stream()
            .map(repair -> new Repair(text(repair.replaced()), text(repair.replacing())))
            .toList(),
        report.transcript().warnings());
  }

  /** An alternative to one word of a phrase could not stand for the whole, so a phrase has none. */
  private static Spoken spoken(Take take, Report.Piece piece, Doubts doubts) {
    List<Word> said = piece.said();
    return new Spoken(
        piece.offset(),
        piece.offset() + piece.text().length(),
        take.name(),
        said.get(0).startMillis(),
        said.get(said.size() - 1).endMillis(),
        said.stream().mapToDouble(Word::confidence).min().orElseThrow(),
        said.stream().anyMatch(doubts::include),
        said.size() == 1 ? said.get(0).alternatives() : List.of());
  }

  private static String text(List<Word> words) {
    return words.stream().map(Word::text).collect(Collectors.joining(" "));
  }
}
