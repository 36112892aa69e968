package org.dikte.server.speakers;

import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.text.Formatter;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;
import org.dikte.reports.Report;
import org.dikte.reports.Reporter;

/**
 * All that recognises and writes one user's dictation in one language. It is immutable.
 *
 * @param model with the user's profile
 * @param formatter with the user's replacements and style
 */
public record Speaker(Model model, Formatter formatter, Settings settings) {
  /** Writes a whole dictation. */
  public Report write(Transcript transcript) {
    boolean spoken = settings.punctuation() == Settings.Punctuation.SPOKEN;
    return new Reporter(model, formatter)
        .report(spoken ? withoutSuppliedMarks(transcript) : transcript);
  }

  private static Transcript withoutSuppliedMarks(Transcript transcript) {
    List<Segment> segments = new ArrayList<>();
    for (Segment segment : transcript.segments()) {
      List<Word> words = segment.words().stream().map(Word::withoutMark).toList();
      segments.add(new Segment(words, segment.nBest(), segment.firstPass()));
    }
    return new Transcript(segments, transcript.warnings());
  }
}
