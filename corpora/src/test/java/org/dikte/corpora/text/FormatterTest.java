package org.dikte.corpora.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.corpora.text.English.FORMATTER;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.dikte.corpora.text.FormattedText.Piece;
import org.dikte.corpora.text.FormattedText.Repair;
import org.dikte.corpora.text.FormattedText.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatterTest {
  @ParameterizedTest
  @CsvFileSource(
      resources = {"formatting.tsv", "phrases.tsv"},
      delimiter = '\t',
      quoteCharacter = '`',
      numLinesToSkip = 1)
  void writesWhatWasSaid(String said, String written) {
    assertThat(OneLine.escape(FORMATTER.format(said).text())).isEqualTo(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          findings the lungs are clear [period] impression normal | FINDINGS: The lungs are clear.\\n\\nIMPRESSION: Normal.
          findings [colon] clear [period] impression [colon] normal [period] | FINDINGS: Clear.\\n\\nIMPRESSION: Normal.
          findings [period] clear [comma] impression [comma] normal | FINDINGS: Clear.\\n\\nIMPRESSION: Normal.
          chest pain comparison [colon] none | Chest pain.\\n\\nCOMPARISON: None.
          findings [comma] as before [comma] are mild | Findings, as before, are mild.
          stool in the colon [period] no mass | Stool in the colon. No mass.
          sigmoid [colon] normal | Sigmoid: Normal.
          last menstrual [period] unknown | Last menstrual. Unknown.
          last menstrual period [period] no pain | Last menstrual period. No pain.
          [period] no mass [period] [comma] no cyst [comma] | No mass. No cyst.
          no mass [comma] period no cyst | No mass. No cyst
          no mass [period] end of dictation [period] | No mass.
          no mass [period] um [period] no cyst | No mass. No cyst.
          on image twenty [period] two cysts | On image 20. Two cysts.
          the right [comma] correction [comma] left hip | The left hip.
          impression one [period] cyst [period] two [period] stone | IMPRESSION:\\n1. Cyst.\\n2. Stone.
          impression one cyst [period] two stone | IMPRESSION:\\n1. Cyst.\\n2. Stone.
          impression one cyst [period] no stone | IMPRESSION: One cyst. No stone.
          impression number one cyst [period] number two stone | IMPRESSION:\\n1. Cyst.\\n2. Stone.
          """)
  void takesSuppliedMarksAsMarks(String said, String written) {
    List<Token> tokens =
        Arrays.stream(said.split(" "))
            .map(word -> new Token(word.replaceAll("[\\[\\]]", ""), word.startsWith("[")))
            .toList();
    assertThat(OneLine.escape(FORMATTER.format(tokens).text())).isEqualTo(written);
  }

  @Test
  void tracesEachPieceToItsTokens() {
    assertThat(FORMATTER.format("um a five by uh six millimeter cyst").pieces())
        .containsExactly(
            new Piece("A", 0, new Span(1, 2)),
            new Piece("5 x 6 mm", 2, new Span(2, 7)),
            new Piece("cyst", 11, new Span(7, 8)),
            new Piece(".", 15, new Span(8, 8)));
  }

  @Test
  void reportsRepairs() {
    assertThat(FORMATTER.format("uh the right kidney correction left kidney is small").repairs())
        .containsExactly(
            new Repair(
                new Span(2, 4),
                new Span(5, 7),
                List.of("right", "kidney"),
                List.of("left", "kidney")));
    assertThat(FORMATTER.format("surgical correction of scoliosis").repairs()).isEmpty();
  }

  @Test
  void knowsWhetherPunctuationIsSpoken() {
    assertThat(speaks("no mass period no cyst")).isTrue();
    assertThat(speaks("no mass comma no cyst new paragraph")).isFalse();
    assertThat(speaks("in the postoperative period there was fever")).isFalse();
    assertThat(speaks("no mass ".repeat(50) + "period")).isFalse();
    assertThat(FORMATTER.speaksPunctuation(List.of())).isFalse();
  }

  @Test
  void writesNothingForNoWords() {
    assertThat(FORMATTER.format("").text()).isEmpty();
    assertThat(FORMATTER.format(" um  end of dictation ").text()).isEmpty();
  }

  @Test
  void foldsCaseWhateverTheLocale() {
    assertThat(FORMATTER.format("IMPRESSION COLON INTACT I V C FILTER PERIOD").text())
        .isEqualTo("IMPRESSION: Intact IVC filter.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"colon ", "one ", "a ", "left correction ", "two by ", "no mass period "})
  @Timeout(value = 30, unit = TimeUnit.SECONDS)
  void keepsUpWithLongRepetitions(String phrase) {
    assertThat(FORMATTER.format(phrase.repeat(20_000)).text()).isNotEmpty();
  }

  private static boolean speaks(String line) {
    return FORMATTER.speaksPunctuation(List.of(line.split(" ")));
  }
}
