package org.dikte.app.proofreading;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.dikte.app.Run;
import org.junit.jupiter.api.Test;

class FlagCommandTest {
  @Test
  void flagsAMisheardWordAndAnAsideAndNothingInACleanReport() {
    Run run =
        Run.withInput(
            "The lungs are clear. No plural effusion. Sorry, let me get the phone. No mass.\n"
                + "The lungs are clear. No pleural effusion.\n\n",
            "flag");
    assertThat(run.out())
        .containsPattern("1: word: \"plural\" [01]\\.\\d\\d \\[24-30] or: pleural")
        .contains("1: sentence: \"Sorry, let me get the phone\"")
        .doesNotContain("lungs", "2: ");
  }

  @Test
  void trustsAWordLessIfTheRecognizerDid() throws IOException {
    assertThat(probabilityOfMass(0.4)).isGreaterThan(3 * probabilityOfMass(1));
  }

  private static double probabilityOfMass(double confidence) throws IOException {
    String line =
        "{\"words\":[{\"word\":\"no\",\"start\":0,\"end\":0.2,\"confidence\":1},"
            + "{\"word\":\"mass\",\"start\":0.2,\"end\":0.6,\"confidence\":"
            + confidence
            + "}]}";
    JsonNode result = Run.withInput(line, "flag", "--json", "--threshold", "0").json();
    assertThat(result.at("/flags/2/text").asText()).isEqualTo("mass");
    return result.at("/flags/2/probability").asDouble();
  }

  @Test
  void flagsTurkish() throws IOException {
    String line = "Kara ciğer parankimi homo cen izlendi.\n";
    Run run = Run.withInput(line, "flag", "--language", "tr", "--json", "--threshold", "0.2");
    assertThat(run.json().get("flags").findValuesAsText("text"))
        .containsExactly("Kara", "ciğer", "homo", "cen");
  }

  @Test
  void refusesAThresholdThatIsNoProbability() {
    assertThat(Run.dikte("flag", "--threshold", "40").status()).isEqualTo(2);
  }
}
