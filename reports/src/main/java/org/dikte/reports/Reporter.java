package org.dikte.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.text.FormattedText;
import org.dikte.corpora.text.FormattedText.Span;
import org.dikte.corpora.text.Formatter;
import org.dikte.corpora.text.Token;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;

/**
 * Takes a dictation to its report. It is immutable, and can be shared between threads.
 *
 * <pre>{@code
 * Reporter reporter = new Reporter(Model.bundled("en"));
 * String text = reporter.report(Path.of("chest.wav")).text();
 * }</pre>
 */
public final class Reporter {
  private final Model model;
  private final Formatter formatter;

  /** Writes in the default style of the model's language. */
  public Reporter(Model model) {
    this(model, new Formatter(model.language()));
  }

  public Reporter(Model model, Formatter formatter) {
    this.model = model;
    this.formatter = formatter;
  }

  public Report report(Path audio) throws IOException {
    return report(model.transcribe(audio));
  }

  /** Writes a transcript. The marks that the recognizer supplied count only if none were spoken. */
  public Report report(Transcript transcript) {
    List<Word> words = transcript.words();
    List<String> said = new ArrayList<>();
    for (Word word : words) {
      said.add(word.text());
    }
    boolean supplyMarks = !formatter.speaksPunctuation(said);
    List<Token> tokens = new ArrayList<>();
    int[] wordsBefore = new int[2 * words.size() + 1];
    for (int i = 0; i < words.size(); i++) {
      if (supplyMarks && words.get(i).markBefore().isPresent()) {
        tokens.add(new Token(words.get(i).markBefore().orElseThrow(), true));
        wordsBefore[tokens.size()] = i;
      }
      tokens.add(new Token(said.get(i), false));
      wordsBefore[tokens.size()] = i + 1;
    }
    FormattedText formatted = formatter.format(tokens);
    List<Report.Piece> pieces = new ArrayList<>();
    for (FormattedText.Piece piece : formatted.pieces()) {
      pieces.add(
          new Report.Piece(
              piece.text(), piece.offset(), spoken(piece.tokens(), words, wordsBefore)));
    }
    List<Report.Repair> repairs = new ArrayList<>();
    for (FormattedText.Repair repair : formatted.repairs()) {
      repairs.add(
          new Report.Repair(
              spoken(repair.replaced(), words, wordsBefore),
              spoken(repair.replacing(), words, wordsBefore)));
    }
    return new Report(formatted.text(), List.copyOf(pieces), List.copyOf(repairs), transcript);
  }

  private static List<Word> spoken(Span tokens, List<Word> words, int[] wordsBefore) {
    return tokens.isEmpty()
        ? List.of()
        : words.subList(wordsBefore[tokens.from()], wordsBefore[tokens.to()]);
  }
}
