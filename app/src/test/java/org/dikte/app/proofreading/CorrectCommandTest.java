package org.dikte.app.proofreading;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.dikte.app.Run;
import org.junit.jupiter.api.Test;

class CorrectCommandTest {
  @Test
  void mendsEachLineInItsOwnFormAndListsTheChanges() {
    Run run =
        Run.withInput(
            "\uFEFFFINDINGS: Small left floral fusion.\\nCardio medley is stable at 5.2 cm.\r\n\n"
                + "mts-7\tthere is know knew most thorax\n",
            "correct");
    assertThat(run.out())
        .isEqualTo(
            "FINDINGS: Small left pleural effusion.\\nCardiomegaly is stable at 5.2 cm.\n\n"
                + "mts-7\tthere is know pneumothorax\n");
    assertThat(run.err())
        .contains("1: changed: \"floral fusion\" -> \"pleural effusion\"")
        .contains("mts-7: suggested (negation): \"know\" -> \"no\"");
  }

  @Test
  void leavesAFinishedReportAndItsStyleAlone() {
    String report =
        "Non-contrast CT. Disk bulge at L4-L5. No air space disease. Compression of the lung"
            + " parenchyma. [floral fusion] Discussed with Dr. Okonkwo. \uD83D\uDE00\n";
    assertThat(Run.withInput(report, "correct", "--findings", "lung cancer").out())
        .isEqualTo(report);
  }

  @Test
  void dropsAHyphenAfterAPrefixButJoinsNoOtherSide() {
    assertThat(
            Run.withInput("Bi-basilar plural effusions. By lateral plural effusions.", "correct")
                .out())
        .isEqualTo("Bibasilar pleural effusions. By lateral pleural effusions.\n");
  }

  @Test
  void givesOffsetsInTheOriginal() throws IOException {
    JsonNode result =
        Run.withInput("{\"id\":\"a\",\"asr\":\"No plural effusion.\"}", "correct", "--json").json();
    assertThat(result.path("text").asText()).isEqualTo("No pleural effusion.");
    assertThat(result.at("/changes/0/start").asInt()).isEqualTo(3);
    assertThat(result.at("/changes/0/end").asInt()).isEqualTo(9);
  }

  @Test
  void listensForTheStudy() throws IOException {
    String line = "there is a small hi gnome a\n";
    Run told = Run.withInput(line, "correct", "--json", "--findings", "hygroma");
    assertThat(told.json().findValuesAsText("to")).anyMatch(words -> words.contains("hygroma"));
    assertThat(Run.withInput(line, "correct", "--json").out()).isNotEqualTo(told.out());
  }

  @Test
  void correctsTurkish() {
    Run run =
        Run.withInput("Kara ciğer parankimi homo cen izlendi.\n", "correct", "--language", "tr");
    assertThat(run.out()).isEqualTo("Karaciğer parankimi homojen izlendi.\n");
  }

  /** The pairs are model-written, mistakes and all. */
  @Test
  void mendsMuchOfTheTurkishPairs() {
    Path pairs =
        Path.of(
            System.getProperty("dikte.root"),
            "app/src/test/resources/org/dikte/app/proofreading/turkish-pairs.jsonl");
    String table = Run.dikte("correct", "evaluate", "--language", "tr", "--test", pairs).out();
    assertThat(table).containsPattern("without +34\\.\\d+% +\\d\\.");
  }

  @Test
  void namesTheLineOfBrokenJson() {
    Run run = Run.withInput("Clear.\n{\"asr\": \n", "correct");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEqualTo("Clear.\n");
    assertThat(run.err()).contains("line 2 of the input: this is not JSON");
  }

  @Test
  void leavesAnotherLanguageAlone() {
    String plain = "Sol akcigerde nodul izlendi. Kalp boyutu normal. Plevral sivi yok.\n";
    String marked = "Küçük plevral efüzyon. Sağ akciğerde pnömotoraks izlendi.\n";
    Run run = Run.withInput(plain + marked + marked, "correct");
    assertThat(run.out()).isEqualTo(plain + marked + marked);
    assertThat(run.err().lines()).singleElement().asString().contains("2: ", "--language");
  }

  @Test
  void keepsIdsFileNamesAndColumns() {
    assertThat(Run.withInput("Mary Plural\tNo floral fusion.\nchest.wav,Clear.\n", "correct").out())
        .isEqualTo("Mary Plural\tNo pleural effusion.\nchest.wav,Clear.\n");
    assertThat(Run.withInput("7\tsmall floral\tfusion\n", "correct").out().split("\t")).hasSize(3);
    assertThat(Run.withInput("start\tend\ttext\n0\t9\tClear.\n", "correct").err())
        .contains("a table's header");
  }

  @Test
  void keepsAnEditThatTheWordsOfAResultLack() {
    String words =
        "\"words\":[{\"word\":\"right\",\"confidence\":1},{\"word\":\"knee\",\"confidence\":1}]}\n";
    assertThat(Run.withInput("{" + words + "{\"text\":\"Left knee.\"," + words, "correct").out())
        .isEqualTo("Right knee.\nLeft knee.\n");
  }
}
