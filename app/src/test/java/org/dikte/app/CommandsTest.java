package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class CommandsTest {
  @Test
  void theQuickHelpIsTheSameAsThatOfAllCommandsInFull() {
    String full = Commands.addAll(new CommandLine(new Dikte())).getUsageMessage();

    assertThat(Run.dikte("--help")).isEqualTo(new Run(0, full, ""));
    assertThat(Run.dikte("help")).isEqualTo(new Run(0, full, ""));
    assertThat(Run.dikte()).isEqualTo(new Run(2, "", full));
  }

  @ParameterizedTest
  @ValueSource(strings = {"transcribe", "lm"})
  void aCommandsHelpIsTheSameAskedEitherWay(String command) {
    Run run = Run.dikte("help", command);

    assertThat(run).isEqualTo(Run.dikte(command, "--help"));
    assertThat(run.out()).startsWith("Usage: dikte " + command + " [-hV]");
  }

  @Test
  void aMisspeltCommandGetsASuggestion() {
    Run run = Run.dikte("transcibe", "a.wav");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Did you mean: dikte transcribe");
  }
}
