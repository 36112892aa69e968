package org.dikte.app.proofreading;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.dikte.app.Run;
import org.junit.jupiter.api.Test;

class CheckCommandTest {
  private static final String REPORTS =
      "\uFEFFThe uterus is normal.\r\n\r\nFINDINGS: Left effusion.\\nIMPRESSION: Right effusion.";
  private static final String SEVERAL_LINES =
      "There is a left\r\neffusion.\r\nImpression: Right effusion.\r\n";

  @Test
  void printsALineForEachWarning() {
    assertThat(Run.withInput(REPORTS, "check", "--sex", "m"))
        .isEqualTo(
            new Run(
                0,
                """
                1: sex: The patient is male, but the report says “uterus”. [4-10]
                3: side: The findings say “Left effusion”, but the impression says \
                “Right effusion”. [10-23, 37-51]
                """,
                ""));
  }

  @Test
  void printsAnObjectForEachReport() {
    assertThat(
            Run.withInput(
                    "Doğal.\nSol dizde kist.",
                    "check",
                    "--json",
                    "--language",
                    "tr",
                    "--exam",
                    "Sağ diz MR")
                .out())
        .isEqualTo(
            """
            {"warnings":[]}
            {"warnings":[{"kind":"SIDE",\
            "message":"İnceleme “Sağ diz MR”, ancak raporda “Sol dizde kist” yazıyor.",\
            "citations":[{"start":0,"end":14,"text":"Sol dizde kist"}]}]}
            """);
  }

  @Test
  void readsWhatTranscribePrints() {
    String lines =
        "r-1\tA 45 cm stone.\n{\"id\":\"r-2\",\"text\":\"Left knee.\",\"exam\":\"MRI right knee\",\"words\":[{\"word\":\"left\",\"confidence\":1}]}\n";
    assertThat(Run.withInput(lines, "check").out().lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("r-1: size: ").endsWith("[2-7, 8-13]"),
            line -> assertThat(line).startsWith("r-2: side: "));
  }

  @Test
  void readsTheJsonThatTranscribePrintsForAManifest() {
    String line = "case 1\t{\"id\":\"case 1\",\"text\":\"A 45 cm stone.\"}\n";
    assertThat(Run.withInput(line, "check").out())
        .startsWith("case 1: size: ")
        .endsWith("[2-7, 8-13]\n");
  }

  @Test
  void checksAReportOfSeveralLinesAsOne() {
    String oneLine = Run.withInput(SEVERAL_LINES.replace("\r\n", "\\n"), "check").out();
    assertThat(oneLine).startsWith("1: side: ");
    assertThat(Run.withInput(SEVERAL_LINES, "check", "--whole")).isEqualTo(new Run(0, oneLine, ""));
  }

  @Test
  void saysOnceThatAnImpressionStandsApartFromItsFindings() {
    Run run = Run.withInput(SEVERAL_LINES.repeat(2), "check");
    assertThat(run.status()).isZero();
    assertThat(run.err().lines()).singleElement().asString().contains("line 3 ", "--whole");
    assertThat(Run.withInput("Clear.\\nNormal.\nIMPRESSION: Normal.", "check").err()).isEmpty();
  }

  @Test
  void takesNeitherJsonNorAnArchiveForOneReport() {
    assertThat(Run.withInput("{\"text\":\"Clear.\"}", "check", "--whole").err())
        .contains("line 1 of the input is JSON");
    assertThat(Run.withInput("Clear.\n".repeat(20_000), "check", "--whole").err())
        .contains("over 100000 characters");
  }

  @Test
  void refusesAReportPastTheLimit() {
    Run run = Run.withInput("Clear.\n" + "word ".repeat(20_001), "check");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("line 2 of the input: the text is over 100000 characters");
  }

  @Test
  void refusesAMistypedSex() {
    Run run = Run.dikte("check", "--sex", "femal");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("'femal' is no sex");
  }

  @Test
  void checksSpokenWordsAsTheyWouldBeWrittenAndCitesThemAsTheyWereSaid() throws IOException {
    String said =
        "no effusion period a forty five centimeter stone period large pneumothorax period";
    JsonNode warnings = Run.withInput(said, "check", "--json").json().get("warnings");
    assertThat(warnings.findValuesAsText("kind")).containsExactly("SIZE", "CRITICAL");
    assertThat(warnings.findValuesAsText("text"))
        .containsExactly("forty five centimeter", "stone", "pneumothorax");
  }

  @Test
  void refusesSubtitles() {
    Run run = Run.withInput("1\n00:00:00,150 --> 00:00:04,000\nNo\n\npneumothorax.\n", "check");
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("subtitles");
  }

  @Test
  void saysThatAReportIsInAnotherLanguage() {
    assertThat(Run.withInput("Sağ akciğerde pnömotoraks izlendi.", "check").err())
        .contains("give --language");
  }
}
