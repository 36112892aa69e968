package org.dikte.corpora.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.corpora.text.English.VERBALIZER;
import static org.dikte.corpora.text.English.line;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class VerbalizerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          A 3mm stone, 2x3cm. | a three millimeter stone comma two by three centimeters period
          a 5-mm neck | a five millimeter neck
          1 cm long | one centimeter long
          2-4 mm, 10-20% | two to four millimeters comma ten to twenty percent
          -90 HU | minus ninety hounsfield units
          .5 cm | point five centimeters
          1,250 g | one thousand two hundred fifty grams
          5 mg/dl | five milligrams per deciliter
          on 08/21/06 | on august twenty first two thousand six
          on 2024-03-03 | on march third twenty twenty four
          Jan. 5, 1998 | january fifth nineteen ninety eight
          at 3:05 PM | at three oh five p m
          45 y/o w/ pain s/p CABG | forty five year old with pain status post cabbage
          62-year-old | sixty two year old
          T1WI and T2-weighted | t one w i and t two weighted
          L4-5, L5/S1, T-12 | l four five comma l five s one comma t twelve
          3 L4 fractures | three l four fractures
          Dr. Smith vs. e.g. this | doctor smith versus for example this
          by MR. Then | by m r period then
          1) Cyst. 2. Stone. | number one cyst period number two stone period
          It is 2. | it is two period
          CT OF THE LEFT HIP WITH IV CONTRAST | c t of the left hip with i v contrast
          US shows us FLAIR | u s shows us flair
          CTs, ROIs, mri, QXZ | c t's comma r o i's comma m r i comma q x z
          grade IV, type IIIA | grade four comma type three a
          BI-RADS 4A | bi rads four a
          5th and 21st | fifth and twenty first
          a "target" sign | a open quote target close quote sign
          image #4 +/- >5 | image number four plus or minus greater than five
          120/80 | one hundred twenty over eighty
          007 | zero zero seven
          XXXX is well-defined | xxxx is well defined
          Baker’s cyst • * | baker's cyst
          """)
  void saysWhatArchivesHold(String written, String said) {
    assertThat(line(VERBALIZER.speak(written))).isEqualTo(said);
  }

  @ParameterizedTest
  @CsvFileSource(
      resources = "formatting.tsv",
      delimiter = '\t',
      quoteCharacter = '`',
      numLinesToSkip = 1)
  void leavesSpokenWordsAsTheyAre(String said) {
    assertThat(line(VERBALIZER.speak(said))).isEqualTo(said);
  }

  @Test
  void marksWhatAnUnpunctuatedDictationLeavesOut() {
    List<SpokenWord> words =
        VERBALIZER.speak("\nFINDINGS: The colon (sigmoid).\r\n\r\nIMPRESSION:\r\n1. Gas, stool.\n");
    assertThat(line(words.stream().filter(word -> !word.mark()).toList()))
        .isEqualTo("findings the colon sigmoid impression number one gas stool");
    assertThat(line(words.stream().filter(SpokenWord::mark).toList()))
        .isEqualTo("colon open paren close paren period new paragraph colon new line comma period");
  }

  @Test
  void variesAsPeopleDo() {
    assertThat(ways("142"))
        .containsOnlyKeys("one hundred forty two", "one hundred and forty two", "one forty two");
    assertThat(ways("C5-C6")).containsOnlyKeys("c five c six", "c five six");
    assertThat(ways("0.5")).containsKeys("zero point five", "point five");
    assertThat(ways("Cyst\n2. Gas"))
        .containsKeys(
            "cyst new line number two gas", "cyst new line two period gas", "cyst next number gas");
    assertThat(ways("Gas.").get("gas full stop")).isBetween(5, 40);
  }

  private static Map<String, Integer> ways(String written) {
    Random random = new Random(1);
    Map<String, Integer> counts = new HashMap<>();
    for (int i = 0; i < 1000; i++) {
      counts.merge(line(VERBALIZER.speak(written, random)), 1, Integer::sum);
    }
    return counts;
  }
}
