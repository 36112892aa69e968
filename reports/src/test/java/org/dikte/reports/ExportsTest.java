package org.dikte.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Support;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;
import org.junit.jupiter.api.Test;

class ExportsTest {
  private static final Word NO = word("no", 100, 350);
  private static final Word MASS =
      new Word(
          "mass",
          350,
          900,
          0.6256,
          List.of(new Word.Alternative("mast", 0.25)),
          Optional.empty(),
          -1.5,
          new Support(0.5, Optional.of(new Support.Network(0.75, -2))));

  @Test
  void ctmHasSixColumnsWhateverTheId() {
    assertThat(Ctm.of("my\tfile 1", transcript(NO, MASS)))
        .isEqualTo("my_file_1 1 0.10 0.25 no 1.000\nmy_file_1 1 0.35 0.55 mass 0.626\n");
  }

  @Test
  void jsonIsOneLineWithEveryField() {
    Report report =
        new Report(
            "Mass.\n",
            List.of(),
            List.of(new Report.Repair(List.of(NO), List.of(MASS))),
            transcript(NO, MASS));

    assertThat(ReportJson.of("a\"\\b", report, 5))
        .isEqualTo(
            """
            {"id":"a\\"\\\\b","text":"Mass.\\n","spoken":"no mass","words":[\
            {"word":"no","start":0.1,"end":0.35,"confidence":1.0,"support":1.0,"alternatives":[]},\
            {"word":"mass","start":0.35,"end":0.9,"confidence":0.626,"fit":-1.5,\
            "support":0.5,"network_support":0.75,"spelling_odds":-2.0,\
            "alternatives":[{"word":"mast","confidence":0.25}]}],\
            "nbest":[{"spoken":"no mass","score":0.0},{"spoken":"no mast","score":-0.917}],\
            "repairs":[{"replaced":"no","replacing":"mass","start":0.1,"end":0.9}],\
            "warnings":["too quiet"]}""");
  }

  @Test
  void cuesEndAtLineBreaksAndPauses() {
    Report report =
        report(
            "Clear.\n\nNo mass. Normal",
            piece("Clear", 0, 0, 500),
            new Report.Piece(".", 5, List.of()),
            piece("\n\n", 6, 500, 900),
            piece("No", 8, 900, 1000),
            piece("mass", 11, 1000, 1500),
            new Report.Piece(".", 15, List.of()),
            piece("Normal", 17, 3_723_004, 3_724_000));

    assertThat(Subtitles.srt(report))
        .isEqualTo(
            """
            1
            00:00:00,000 --> 00:00:00,500
            Clear.

            2
            00:00:00,900 --> 00:00:01,500
            No mass.

            3
            01:02:03,004 --> 01:02:04,000
            Normal

            """);
  }

  @Test
  void aLongSentenceIsCutBetweenWords() {
    List<Report.Piece> pieces = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      pieces.add(piece("normal", 7 * i, 100 * i, 100 * i + 100));
    }
    Report report = report("normal ".repeat(20).strip(), pieces.toArray(Report.Piece[]::new));

    assertThat(Subtitles.vtt(report).lines().filter(line -> !line.isEmpty()))
        .containsExactly(
            "WEBVTT",
            "00:00:00.000 --> 00:00:01.200",
            "normal ".repeat(12).strip(),
            "00:00:01.200 --> 00:00:02.000",
            "normal ".repeat(8).strip());
  }

  @Test
  void textNeverBecomesMarkup() {
    String text = "<b> & <5 --> {\\an8}";
    Report report = report(text, piece(text, 0, 0, 1000));

    assertThat(Subtitles.vtt(report)).endsWith("\n&lt;b&gt; &amp; &lt;5 --&gt; {\\an8}\n\n");
    assertThat(Subtitles.srt(report)).endsWith("\n<\u2060b> & <5 --\u2060> {\u2060\\an8}\n\n");
  }

  @Test
  void anEmptyReportHasNoCues() {
    assertThat(Subtitles.srt(report(""))).isEmpty();
    assertThat(Subtitles.vtt(report(""))).isEqualTo("WEBVTT\n\n");
  }

  private static Word word(String text, long start, long end) {
    return new Word(text, start, end, 1, List.of(), Optional.empty());
  }

  private static Report.Piece piece(String text, int offset, long start, long end) {
    return new Report.Piece(text, offset, List.of(word("said", start, end)));
  }

  private static Report report(String text, Report.Piece... pieces) {
    return new Report(text, List.of(pieces), List.of(), new Transcript(List.of(), List.of()));
  }

  private static Transcript transcript(Word... words) {
    List<Hypothesis> readings =
        List.of(
            new Hypothesis(List.of("no", "mass"), 0),
            new Hypothesis(List.of("no", "mast"), -0.9171));
    return new Transcript(
        List.of(new Segment(List.of(words), readings, List.of())), List.of("too quiet"));
  }
}
