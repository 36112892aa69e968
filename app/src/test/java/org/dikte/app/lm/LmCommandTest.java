package org.dikte.app.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.app.Run.dikte;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.dikte.app.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LmCommandTest {
  @TempDir Path folder;

  @BeforeEach
  void writeTexts() throws IOException {
    write("chest.txt", "no edema\nno effusion\nmild edema\nno mass\n");
    write("bone.txt", "no fracture\nold fracture\n");
    write("shouted.txt", "NO\nEDEMA\n");
    write("empty.txt", "\n \n");
  }

  @Test
  void preparesReportsAndNamesABadFile() throws IOException {
    write("report.txt", "There are 2 nodules in the XXXX lobe. No effusion.\n");

    Run run = lm("prepare absent.txt report.txt --punctuation");

    assertThat(run.out())
        .matches("there are two nodules in the (<unk> )+lobe (period|full stop) no effusion .*\n");
    assertThat(run.err()).contains("absent.txt");
    assertThat(run.status()).isEqualTo(1);
    assertThat(lm("prepare report.txt").out()).endsWith("<unk> lobe no effusion\n");
  }

  @Test
  void everyFormOfAModelGivesTheSameReport() throws IOException {
    write("tiny.txt", "a b\na\n");
    write("test.txt", "a b x\n");
    assertThat(lm("train tiny.txt --order 2 --out m.arpa.gz").err())
        .contains("5 1-grams, 4 2-grams");
    lm("convert m.arpa.gz --out m.bin");
    lm("convert m.bin --out m.bin");

    // The probabilities are 0.625 for a, 0.375 for b and 0.375 for the end.
    String report =
        """
        perplexity\t2.2492
        sentences\t1
        words\t3
        unknown words\t1
        unknown rate\t33.33%
        2-gram coverage\t66.67%
        unknown\t1\tx
        """;
    assertThat(lm("perplexity m.arpa.gz test.txt").out()).isEqualTo(report);
    assertThat(lm("perplexity m.bin test.txt").out()).isEqualTo(report);
  }

  @Test
  void interpolatesAndPrunes() {
    lm("train chest.txt --out chest.arpa");
    lm("train bone.txt --out bone.bin");

    Run merged = lm("interpolate chest.arpa bone.bin --held-out bone.txt --out both.arpa");
    Run pruned =
        lm("prune both.arpa --vocabulary bone.txt --order 2 --threshold 0 --out small.arpa");

    assertThat(merged.out()).matches("0\\.[12]\\d+\t.*chest.arpa\n0\\.[78]\\d+\t.*bone.bin\n");
    assertThat(merged.err()).contains("10 1-grams");
    assertThat(pruned.err()).endsWith("6 1-grams, 5 2-grams\n");
  }

  @Test
  void trainingLeavesOutRareAndForeignWords() throws IOException {
    write("mixed.txt", "two masses\ntwo masses\nsýnýr sýnýr efusion\n");

    Run run = lm("train mixed.txt --min-count 2 --language en --classes --out m.arpa");

    assertThat(run.err()).contains("outside the alphabet", "sýnýr");
    assertThat(Files.readString(folder.resolve("m.arpa")))
        .contains("seven masses")
        .doesNotContain("efusion", "sýnýr");
  }

  @Test
  void convertsAnUpperCaseModel() throws IOException {
    write("upper.txt", "MILD EDEMA\n");
    lm("train upper.txt --out upper.arpa");
    assertThat(lm("perplexity upper.arpa chest.txt").err()).contains("differ in case");

    lm("convert upper.arpa --lower-case --out lower.arpa");

    assertThat(Files.readString(folder.resolve("lower.arpa"))).contains("<s> mild edema");
  }

  @Test
  void selectsAndConditionsText() throws IOException {
    write("many.txt", "no edema\n".repeat(50));
    write("pool.txt", "stir the soup\n".repeat(19) + "no edema\n");
    write("spoken.txt", "no um edema\n".repeat(5000));

    assertThat(lm("select pool.txt --like many.txt --fraction 0.05").out()).isEqualTo("no edema\n");
    assertThat(lm("condition chest.txt --verbatim spoken.txt").out()).startsWith("no um edema\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "train chest.txt --order 0 --out m.arpa | 2 | --order must be",
        "train chest.txt --classes --out m.arpa | 2 | needs --language",
        "train chest.txt --out chest.txt | 2 | would overwrite the text",
        "train absent.txt --out m.arpa | 1 | no such file",
        "train chest.txt --min-count 9 --out m.arpa | 1 | no word of the text is left",
        "train chest.txt --vocabulary shouted.txt --out m.arpa | 1 | write them in its case",
        "train empty.txt --out m.arpa | 1 | no words",
        "interpolate a.arpa b.arpa --out m.arpa | 2 | either --held-out or --weights",
        "interpolate a.arpa b.arpa --weights 1,NaN --out m.arpa | 2 | a positive number for each",
        "prune a.arpa --out m.arpa | 2 | give --threshold",
        "select chest.txt --like bone.txt --fraction 50 | 2 | --fraction must be",
        "condition chest.txt --verbatim bone.txt | 1 | no filled pause",
        "perplexity chest.txt bone.txt | 1 | not an ARPA language model"
      })
  void aMistakeGetsAMessageAndNoModel(String line, int status, String message) {
    Run run = lm(line);

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).contains(message).doesNotContain("Exception");
    assertThat(folder.resolve("m.arpa")).doesNotExist();
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  /** Runs a line whose file names are in the test's folder. */
  private Run lm(String line) {
    return dikte(
        Arrays.stream(("lm " + line).split(" "))
            .map(word -> word.matches(".*\\.[a-z]+") ? folder.resolve(word) : word)
            .toArray());
  }
}
