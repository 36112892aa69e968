package org.dikte.benchmarks.scaling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.regex.Pattern;
import org.dikte.app.Console;
import org.dikte.app.Dikte;
import org.junit.jupiter.api.Test;

class TrialTest {
  @Test
  void everyCommandIsTimedButThoseThatTheDocsName() {
    var script = new ByteArrayOutputStream();
    var out = new PrintStream(script, true, UTF_8);
    Dikte.run(new Console(InputStream.nullInputStream(), out, out, false), "completion");
    List<String> commands =
        Pattern.compile("function _picocli_dikte_(\\w+)\\(")
            .matcher(script.toString(UTF_8))
            .results()
            .map(function -> function.group(1).replace('_', ' ') + " ")
            .toList();

    assertThat(commands.stream().filter(command -> !isTimed(command)).map(String::strip))
        .containsExactlyInAnyOrder(
            "help", "serve", "models install", "models use", "models remove");
  }

  /** The script's names have no hyphens. */
  private static boolean isTimed(String command) {
    return Trial.ALL.stream()
        .anyMatch(
            trial ->
                (trial.line().replace("-", "") + " ").startsWith(command)
                    && !trial.line().startsWith("-"));
  }
}
