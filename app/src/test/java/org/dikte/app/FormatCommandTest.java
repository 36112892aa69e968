package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatCommandTest {
  @TempDir Path folder;

  @Test
  void givesOneLineForEachLine() {
    String input =
        "\uFEFFfindings colon clear period new line no mass period\r\n\r\nfive millimeters";
    assertThat(Run.withInput(input, "format"))
        .isEqualTo(new Run(0, "FINDINGS: Clear.\\nNo mass.\n\n5 mm.\n", ""));
  }

  @Test
  void keepsTheIdsThatTranscribePrints() {
    String input = "R-17A\tfindings colon clear period\ncase 2\t\nno\tmass period\n";
    assertThat(Run.withInput(input, "format").out())
        .isEqualTo("R-17A\tFINDINGS: Clear.\ncase 2\t\nNo mass.\n");
  }

  @Test
  void appliesAStyle() throws IOException {
    Path style = Files.writeString(folder.resolve("style.txt"), "disk = disc\n");
    assertThat(Run.withInput("disc bulge", "format", "--style", style).out())
        .isEqualTo("Disk bulge.\n");
  }

  @Test
  void namesAFaultyStyleLine() throws IOException {
    Path style = Files.writeString(folder.resolve("style.txt"), "\ndisk=disc\n");
    Run run = Run.withInput("disc", "format", "--style", style);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).startsWith("dikte: " + style + ":2: write a rule as");
  }

  @Test
  void refusesAnUnknownLanguage() {
    Run run = Run.dikte("format", "--language", "xx");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("there is no language \"xx\"");
  }

  @Test
  void refusesALineThatIsTooLongAfterThoseBeforeIt() {
    for (int words : new int[] {400_000, 7_000_000}) {
      Run run = Run.withInput("fine\n" + "no ".repeat(words), "format");

      assertThat(run.status()).isEqualTo(1);
      assertThat(run.out()).isEqualTo("Fine.\n");
      assertThat(run.err()).startsWith("dikte: line 2 of the input is over the limit of ");
    }
  }

  @Test
  void refusesInputInAnotherEncoding() {
    assertThat(Run.withInput("fine\nlésion", "format", "--encoding", "US-ASCII"))
        .isEqualTo(
            new Run(
                1,
                "Fine.\n",
                "dikte: line 2 of the input is not US-ASCII text; name its --encoding\n"));
  }

  @Test
  void readsAStyleWithAWordProcessorsQuotes() throws IOException {
    Path style = Files.writeString(folder.resolve("style.txt"), "[after a heading]\n“:\\n”\n");
    assertThat(
            Run.withInput("findings colon clear", "format", "--style", style, "--encoding", "utf-8")
                .out())
        .isEqualTo("FINDINGS:\\nClear.\n");
  }

  @Test
  void refusesAStyleWithASpreadsheetsSemicolons() throws IOException {
    Path style = Files.writeString(folder.resolve("style.txt"), "disk;disc\n");
    assertThat(Run.withInput("disc", "format", "--style", style).err())
        .contains("written = spoken");
  }
}
