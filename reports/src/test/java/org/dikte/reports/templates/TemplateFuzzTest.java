package org.dikte.reports.templates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any file is refused by name, or gives templates that expand, and that survive an export. */
class TemplateFuzzTest {
  @TempDir static Path folder;

  static Stream<byte[]> text() {
    return Stream.of(
        "# Chest\nFINDINGS: [Lungs: Clear.] A [Side*: | right | left] \\[1\\]\n\\# 2\n# Macro\nNo change."
            .getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void text(byte[] bytes) throws IOException {
    read(bytes);
  }

  static Stream<byte[]> mrrt() {
    return Stream.of(
        """
        <title>T</title><meta name=dcterms.language content=tr><section><header>Findings:</header>
        <p><label for=a>Size</label><input id=a name=size data-field-units=mm required> ,
        <select name=side><option selected>left<option value=r></select><textarea>x|y</textarea>
        <label><input type=radio name=g checked>yes</label><input type=radio name=g id=n>
        <label for=n>no</label><input type=checkbox value=[b]><table><td>a<br></table></section>
        """
            .getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void mrrt(byte[] bytes) throws IOException {
    read(bytes);
  }

  @Test
  void refusesVastMarkupAtOnce() {
    String radios = "<label for=a>a</label><input type=radio>".repeat(40_000);
    assertThatThrownBy(() -> TemplateFile.read(file(radios.getBytes(UTF_8))))
        .hasMessageContaining("over 10000 elements");
    String shared = "<label>" + "word ".repeat(300_000) + "<input type=radio>".repeat(9_000);
    assertThatThrownBy(() -> TemplateFile.read(file(shared.getBytes(UTF_8))))
        .hasMessageContaining("1 to 20000 characters");
  }

  private static void read(byte[] bytes) throws IOException {
    List<Template> templates;
    try {
      templates = TemplateFile.read(file(bytes));
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageContaining("macros");
      return;
    }
    for (Template template : templates) {
      Expansion expansion = template.expand();
      for (Field field : expansion.fields()) {
        assertThat(expansion.text().substring(field.start(), field.end())).isNotEmpty();
      }
    }
    assertThat(TemplateFile.read(file(TemplateFile.text(templates).getBytes(UTF_8))))
        .hasSameSizeAs(templates);
  }

  private static TextFile file(byte[] bytes) throws IOException {
    return new TextFile(Files.write(folder.resolve("macros.txt"), bytes), UTF_8);
  }
}
