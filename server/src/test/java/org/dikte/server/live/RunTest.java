package org.dikte.server.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunTest {
  /** A run at the ‸ of a text, in which ¶ is a line break. */
  private static Run at(String text) {
    String[] sides = text.replace('¶', '\n').split("‸", -1);
    return new Run(new Cursor(1, 0, sides[0], sides[1], 0, false), Speech.SCRIBE);
  }

  /** Applies the edits as the page does. Segments are parted by slashes. */
  private static String dictated(String text, String speech, boolean supplyMarks) {
    Run run = at(text);
    String written = "";
    int number = 0;
    for (String segment : speech.split(" / ", -1)) {
      Edit edit = run.put(Speech.heard(++number, segment), supplyMarks);
      assertThat(written.substring(edit.at())).isEqualTo(edit.was());
      written = written.substring(0, edit.at()) + edit.text();
      for (Edit.Piece piece : edit.pieces()) {
        assertThat(written.startsWith(piece.text(), piece.at())).isTrue();
      }
    }
    return text.replace("‸", written).replace('\n', '¶');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ‸;                       no effusion;                   No effusion
          ‸;                       findings colon clear period;   FINDINGS: Clear.
          There is‸;               no effusion / period;          There is no effusion.
          Clear. ‸;                no effusion;                   Clear. No effusion
          Clear.‸;                 no effusion;                   Clear. No effusion
          Clear‸;                  comma with no mass;            Clear, with no mass
          Liver: ‸;                normal;                        Liver: Normal
          Liver:‸;                 with a cyst;                   Liver: With a cyst
          Clear¶‸;                 no mass;                       Clear¶No mass
          The ‸kidney;             left;                          The left kidney
          The ‸ kidney;            left;                          The left kidney
          It is ‸.;                five millimeters period;       It is 5 mm.
          A cyst (‸).;             benign;                        A cyst (benign).
          Clear.‸;                 new paragraph / no mass;       Clear.¶¶No mass
          Clear.¶‸;                new line no mass;              Clear.¶¶No mass
          Clear.‸;                 impression colon normal;       Clear.¶¶IMPRESSION: Normal
          Clear.¶¶‸;               impression colon normal;       Clear.¶¶IMPRESSION: Normal
          A ‸;                     five / by three / millimeter cyst; A 5 x 3 mm cyst
          It is 5‸;                millimeters;                   It is 5 mm
          It is 50‸;               percent;                       It is 50%
          It is 20 ‸;              six millimeters;               It is 20 6 mm
          The ‸;                   right / correction left lobe;  The left lobe
          The right‸;              correction left lobe;          The right correction left lobe
          IMPRESSION: ‸;           number one cyst;               IMPRESSION: ¶1. Cyst
          1. A.¶2. Cyst.‸;         next number stone;             1. A.¶2. Cyst.¶3. Stone
          1. ‸;                    stone;                         1. Stone
          ‸;                       um;                            ''
          """)
  void writesSpokenPunctuationAtTheCursor(String text, String speech, String expected) {
    assertThat(dictated(text, speech, false)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ‸;                 no effusion;                        No effusion.
          ‸;                 no effusion / or mass;              No effusion or mass.
          ‸;                 no effusion / period+normal heart;  No effusion. Normal heart.
          Lungs: ‸¶Heart:;   comma+clear;                        Lungs: Clear.¶Heart:
          A ‸ nodule.;       six millimeter;                     A 6 mm nodule.
          A ‸ MCA clot.;     left;                               A left MCA clot.
          It is ‸.;          normal;                             It is normal.
          Clear. ‸No mass.;  normal heart;                       Clear. Normal heart. No mass.
          Clear.‸;           period;                             Clear.
          """)
  void suppliesPunctuationWhereASentenceEnds(String text, String speech, String expected) {
    assertThat(dictated(text, speech, true)).isEqualTo(expected);
  }

  @Test
  void countsOnFromAnItemFarBack() {
    String item = "7. " + "A long finding that goes on. ".repeat(10).strip();
    assertThat(dictated(item + "‸", "next number stone", false)).endsWith("¶8. Stone");
  }

  @Test
  void anEditHoldsOnlyWhatChanged() {
    Run run = at("‸");
    run.put(Speech.heard(1, "there is a five|nine"), false);
    Edit edit = run.put(Speech.heard(2, "millimeter cyst"), false);
    assertThat(List.of(edit.was(), edit.text())).containsExactly(" five", " 5 mm cyst");
    assertThat(edit.pieces().get(0))
        .isEqualTo(
            new Edit.Piece(
                11,
                "5 mm",
                1,
                10_300,
                20_100,
                0.6,
                true,
                "five millimeter",
                List.of(new Edit.Alternative("9 mm", "nine millimeter", 0.4))));
  }

  @Test
  void anAlternativeKeepsTheCapitalOfItsPlace() {
    Edit edit = at("Clear. ‸").put(Speech.heard(1, "no|new mass|mess"), false);
    assertThat(edit.pieces().stream().map(piece -> piece.alternatives().get(0).text()))
        .containsExactly("New", "mess");
  }

  @Test
  void aRepairCanBeUndone() {
    Edit side = at("‸").put(Speech.heard(1, "the right correction left lobe"), false);
    assertThat(side.repairs())
        .containsExactly(new Edit.Repair(4, 4, "right", "left", "right correction left"));
    Edit size = at("A ‸").put(Speech.heard(1, "five correction six millimeter cyst"), false);
    assertThat(size.repairs())
        .containsExactly(new Edit.Repair(0, 4, "5 mm", "6 mm", "five correction 6 mm"));
  }

  @Property(tries = 300, seed = "11")
  void noPlainWordIsLostOrDoubledAnywhere(
      @ForAll("texts") String before, @ForAll("speech") String speech, @ForAll boolean marks) {
    String text = dictated(before + "‸", speech + " / spleen", marks);
    assertThat(text).startsWith(before).doesNotContainIgnoringCase("zzzz");
    assertThat(text.split("(?i)spleen", -1))
        .hasSize((speech + " spleen").split("spleen", -1).length);
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "5", "20", " ", ".", "¶", "1. ", "FINDINGS:", "(", "L4", "right", "-", "ş", "/")
        .list()
        .ofMaxSize(6)
        .map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<String> speech() {
    return Arbitraries.of(
            "spleen",
            "five",
            "point",
            "millimeters",
            "period",
            "colon",
            "new line",
            "correction",
            "left",
            "impression",
            "comma+by",
            "um / um",
            "hyphen",
            "close paren",
            "next number")
        .list()
        .ofMinSize(1)
        .ofMaxSize(7)
        .map(words -> String.join(" ", words));
  }

  @Test
  void aLongRunIsWrittenLikeShortOnesAndLetsGoOfItsStart() {
    String speech =
        "a five / by three millimeter cyst period / the right / correction left lobe / is clear period new line";
    String once = dictated("‸", speech + " end", false).replace("End", "");
    assertThat(dictated("‸", (speech + " / ").repeat(80) + "end", false))
        .isEqualTo(once.repeat(80) + "End");

    Run run = at("‸");
    for (int number = 1; number <= 200; number++) {
      run.put(Speech.heard(number, "period+there is no effusion"), true);
    }
    assertThat(run.holds(1)).isFalse();
    assertThat(run.holds(160)).isTrue();
    Edit settled = run.put(Speech.heard(199, "period+there is no mass"), true);
    assertThat(settled.at())
        .isEqualTo(198 * "There is no effusion. ".length() + "There is no".length());
    assertThat(settled.text()).isEqualTo(" mass. There is no effusion.");
  }

  @Test
  void aPhraseIsDoubtfulIfOneOfItsWordsIs() {
    assertThat(at("‸").put(Speech.heard(1, "a five|nine millimeter cyst"), false).pieces())
        .filteredOn(Edit.Piece::doubtful)
        .extracting(Edit.Piece::text)
        .containsExactly("5 mm");
  }
}
