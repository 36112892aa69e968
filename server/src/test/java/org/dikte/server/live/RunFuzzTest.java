package org.dikte.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Speech can be written at any place of any text, and its edits fit together. */
class RunFuzzTest {
  /** Each is the text before the cursor, the text after it, and segments. */
  static Stream<byte[]> cursor() {
    return Stream.of(
            "IMPRESSION:\n1. A 5 x~ cyst.~three|two millimeters~period+next number right correction left",
            "At L4-~).~l five comma twenty~six percent new paragraph impression colon",
            "Seen on March 3, \"~⟦Side⟧~two thousand twenty four~open paren um close paren")
        .map(script -> script.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void cursor(byte[] script) {
    String[] parts = (new String(script, UTF_8) + "~~end").split("~", -1);
    Run run = new Run(new Cursor(1, 0, parts[0], parts[1], 0, false), Speech.SCRIBE);
    String text = "";
    for (int part = 2; part < parts.length; part++) {
      // The page may send any text, but words come from the model.
      if (parts[part].matches("(period\\+)?[a-z]+( [a-z]+(\\|[a-z]+)?){0,40}")) {
        Heard heard = Speech.heard(part, parts[part]);
        run.preview(heard.words());
        Edit edit = run.put(heard, script.length % 2 == 0);
        assertThat(text.substring(edit.at())).isEqualTo(edit.was());
        text = text.substring(0, edit.at()) + edit.text();
        assertThat(edit.caret()).isBetween(0, text.length());
      }
    }
  }
}
