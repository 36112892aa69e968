package org.dikte.corpora.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.dikte.corpora.language.LanguagePack;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.provider.MethodSource;

/** Any speech can be written, and any writing can be said. */
class FormatterFuzzTest {
  private static List<Formatter> formatters = List.of();
  private static List<Verbalizer> verbalizers = List.of();

  @BeforeAll
  static void compileRules() throws IOException {
    LanguagePack turkish = LanguagePack.load("tr");
    formatters = List.of(English.FORMATTER, new Formatter(turkish));
    verbalizers = List.of(English.VERBALIZER, new Verbalizer(turkish));
  }

  static Stream<String> speech() {
    return Stream.of(
        "findings colon a five by three millimeter stone at l four five period r o i's",
        "impression one right correction left new line next number um open paren <end>",
        "bulgular iki nokta beş santimlik b t'de le dört le beşte sağ pardon sol madde bir");
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void speech(@NotNull String line) {
    for (Formatter formatter : formatters) {
      FormattedText written = formatter.format(line);
      assertThat(written.pieces())
          .allMatch(piece -> written.text().startsWith(piece.text(), piece.offset()));
    }
  }

  static Stream<String> writing() {
    return Stream.of(
        "FINDINGS:\n\n1. A 5.7 x 3 cm (-90 HU) \"mass\" at L4-5 on 3/3/2024; ROIs, CT's 50%.",
        "İNCE IŞIK: L4-L5'te 2,5 cm'lik %50'si MRI’da (BT)'ye 12.03.2024");
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void writing(@NotNull String text) {
    for (Verbalizer verbalizer : verbalizers) {
      assertThat(verbalizer.speak(text, new Random(1)))
          .noneMatch(said -> said.word().isEmpty() || said.word().contains(" "));
    }
  }

  @Test
  @Timeout(20)
  void aWordWithoutEndTakesLinearTime() {
    String word = "a".repeat(500_000);

    assertThat(formatters.get(1).format(word).text()).hasSize(word.length() + 1);
    assertThat(verbalizers.get(1).speak("ab" + "'a".repeat(2000)))
        .singleElement()
        .matches(said -> said.word().length() < 200);
  }
}
