package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArpaTest {
  static final String SMALL =
      """
      A comment from the toolkit.

      \\data\\
      ngram 1=4
      ngram  2 = 2
      ngram 3=1

      \\1-grams:
      -0.5 </s>
      -inf <s> -0.25
      -0.75 mild -1e-1
      -1 edema

      \\2-grams:
      -0.2 edema </s>
      -0.3 <s> mild -0.05

      \\3-grams:
      -0.125 mild edema </s>

      \\end\\
      """;

  @TempDir Path folder;

  @Test
  void readsMissingBackoffsAndMissingPrefixes() throws IOException {
    NgramModel model = Arpa.read(file(SMALL));

    assertThat(log10(model, "<s> mild")).isCloseTo(-0.3, within(1e-6));
    assertThat(log10(model, "<s> mild edema")).isCloseTo(-0.05 - 0.1 - 1, within(1e-6));
    assertThat(log10(model, "<s> mild edema </s>")).isCloseTo(-0.125, within(1e-6));
    assertThat(log10(model, "edema mild")).isCloseTo(-0.75, within(1e-6));
    assertThat(log10(model, "<unk>")).isCloseTo(-99, within(1e-6));
  }

  @Test
  void readsAWindowsFileInUpperCase() throws IOException {
    String text = SMALL.replace("mild", "MILD").replace("s>", "S>").replace("\n", "\r\n").strip();

    NgramModel model = Arpa.read(file("\uFEFF" + text), word -> word.toLowerCase(Locale.ROOT));

    assertThat(model.vocabulary().words()).containsExactly("mild", "edema");
    assertThat(log10(model, "<s> mild edema </s>")).isCloseTo(-0.125, within(1e-6));
  }

  @Test
  void wordsThatBecomeOneLeaveANormalisedModel() throws IOException {
    Path file = folder.resolve("mixed.arpa");
    Arpa.write(Models.train(3, "No edema", "no Edema", "no mass"), file);

    NgramModel model = Arpa.read(TextFile.of(file), word -> word.toLowerCase(Locale.ROOT));

    assertThat(model.vocabulary().words()).containsExactly("no", "edema", "mass");
    Models.assertSumsToOne(model);
  }

  @Test
  void whatIsWrittenReadsBack() throws IOException {
    var random = new Random(1);
    Path file = folder.resolve("model.arpa");
    for (int i = 0; i < 20; i++) {
      NgramModel model = Models.randomModel(random);
      Arpa.write(model, file);
      NgramModel read = Arpa.read(TextFile.of(file));

      assertThat(read.arcCount()).isEqualTo(model.arcCount());
      Models.assertSameScores(read, model);
    }
  }

  @Test
  void writesTabsAndDecimalPointsInUtf8() throws IOException {
    Path file = folder.resolve("model.arpa");
    Arpa.write(Models.train(2, "ışık"), file);

    assertThat(Files.readString(file))
        .startsWith("\\data\\\nngram 1=4\nngram 2=2\n\n\\1-grams:\n-99.000000\t<s>\t-0.301030\n")
        .endsWith("\n-0.149762\tışık </s>\n\n\\end\\\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\\data\\ | data | not an ARPA language model",
        "\\end\\ | '' | truncated",
        "-0.2 edema | -0,2 edema | :15: expected a number such as -1.25 but found \"-0,2\"",
        "-0.2 edema | NaN edema | :15: expected a number",
        "-0.2 edema | 0.2 edema | :15: the log10 probability 0.2 is above zero",
        "-0.2 edema | -0.2 oedema | :15: the word \"oedema\" is not among the 1-grams",
        "-0.2 edema | -0.2 | :15: too few words",
        "-0.05 | -0.05 -0.05 | :16: too many fields",
        "ngram 3=1 | ngram 3=999999999 | declares 999999999 3-grams but there are 1",
        "-0.05 | 1e30 | :16: the log10 back-off weight 1e30 is above the limit",
        "ngram 3=1 | ngram 4=1 | :6: expected \"ngram 3=COUNT\""
      })
  void namesTheFaultAndItsLine(String good, String bad, String message) throws IOException {
    TextFile file = file(SMALL.replace(good, bad).replace("\n", "\r\n"));

    assertThatThrownBy(() -> Arpa.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private TextFile file(String text) throws IOException {
    return TextFile.of(Files.writeString(folder.resolve("in.arpa"), text));
  }

  private static double log10(NgramModel model, String ngram) {
    return Math.log10(Models.probability(model, ngram));
  }
}
