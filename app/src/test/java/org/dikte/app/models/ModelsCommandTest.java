package org.dikte.app.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.app.Run.dikte;

import java.nio.file.Path;
import org.dikte.app.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The build gives the tests a home in which nothing is installed. */
class ModelsCommandTest {
  private static final Path SAMPLE = Path.of(System.getProperty("dikte.root"), "samples/chest.wav");

  @Test
  void withoutAModelTheCommandsSayHowToGetOne() {
    Run list = dikte("models", "list");
    Run neural = dikte("transcribe", "--engine", "neural", SAMPLE);

    assertThat(list.status()).isZero();
    assertThat(list.err()).contains("dikte models install");
    assertThat(neural.status()).isEqualTo(1);
    assertThat(neural.err()).contains("dikte models install");
  }

  @Test
  void aModelThatIsNotThereIsNamed(@TempDir Path empty) {
    assertThat(dikte("models", "remove", "acme/x").err()).contains("\"acme/x\"", "models list");
    assertThat(dikte("models", "use", "acme/x").status()).isEqualTo(1);
    assertThat(dikte("transcribe", "--network", "acme/x", SAMPLE).err()).contains("\"acme/x\"");
    assertThat(dikte("models", "install", empty).err()).contains("config.json", "no such file");
    assertThat(dikte("transcribe", "--engine", "hmm", "--network", "x", SAMPLE).status())
        .isEqualTo(2);
  }
}
