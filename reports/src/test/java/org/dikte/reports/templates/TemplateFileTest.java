package org.dikte.reports.templates;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"en, 16", "tr, 7"})
  void bundledTemplatesCannotBeSignedUnread(String language, int count) throws IOException {
    List<Template> bundled = TemplateFile.bundled(LanguagePack.load(language));

    assertThat(bundled)
        .hasSize(count)
        .allMatch(
            one -> Blanks.find(one.expand().text()).stream().anyMatch(Blanks.Blank::required));
  }

  @Test
  void readsAFileAsWindowsSavesIt() throws IOException {
    assertThat(read("\r\n#\u00A0Diz\r\n[Taraf: Sağ]\r\n\r\n# Two\r\nA\r\n\\# 1", UTF_16))
        .containsExactly(new Template("Diz", "[Taraf: Sağ]"), new Template("Two", "A\n\\# 1"));
  }

  @Test
  void namesALoneTemplateAfterItsFile() throws IOException {
    assertThat(read("Normal.", UTF_8)).containsExactly(new Template("mine", "Normal."));
  }

  @Test
  void namesTheLineOfTheFile() {
    assertThatThrownBy(() -> read("# One\nA\n\n# Two\nB\n[C", UTF_8))
        .hasMessageStartingWith("mine.txt:6: this field is not closed");
  }

  @Test
  void importsEachKindOfControl() throws IOException {
    String html =
        """
        <html><head><meta name="dcterms.title" content="Wrist"><script>alert(1)</script></head><body>
        <section><header>Findings:</header>
          <p><label>Side:</label><select name="side">
            <option>right</option><option>left</option></select></p>
          <p><label>Gap [AP]:</label><input type="number" data-field-units="mm" required>.</p>
          <p><input name="age"></p><p>years old.</p>
          <section><header>Bones</header>
            <p><textarea>No &lt;b&gt; | fracture.</textarea></p>
            <p><input type="radio" name="cast" id="a" value="1"><label for="a">No cast.</label>
               <label><input type="radio" name="cast" value="2" checked>In a cast.</label></p>
            <p><input type="checkbox" name="ring" value="A ring is worn."></p>
          </section>
        </section>
        <section><header>Impression</header><p><textarea data-field-completion-action="PROHIBIT"></textarea></p></section>
        """;
    String source =
        """
        FINDINGS:
        Side: [side*: | right | left]
        Gap \\[AP\\]: [Gap \\[AP\\]*] mm.
        [age] years old.
        Bones:
        [Bones: No <b> \\| fracture.]
        [cast: In a cast. | No cast.]
        [ring: | A ring is worn.]

        IMPRESSION:
        [Impression*]""";

    assertThat(read(html, UTF_8)).containsExactly(new Template("Wrist", source));
  }

  @Test
  void refusesMarkupThatIsNoTemplate() {
    assertThatThrownBy(() -> read("<html><p>Welcome", UTF_8)).hasMessageContaining("no sections");
  }

  @Test
  void keepsEveryFieldOfThePublicTemplates() throws IOException {
    Path templates = Path.of(System.getProperty("dikte.data"), "templates");
    assumeTrue(Files.isDirectory(templates), "the public templates are absent");
    try (Stream<Path> files = Files.list(templates)) {
      for (Path file : files.toList()) {
        assertThat(TemplateFile.read(TextFile.of(file)).get(0).expand().fields())
            .hasSameSizeAs(Jsoup.parse(file).select("input, select, textarea"));
      }
    }
  }

  @Test
  void decomposedAccentsAndNoBreakSpacesReadLikePlainOnes() throws IOException {
    String plain = "# Göğüs grafisi\nKalp gölgesi doğal.\n";
    String odd = Normalizer.normalize(plain, Normalizer.Form.NFD).replace(' ', '\u00A0');

    assertThat(read(odd, UTF_8)).isEqualTo(read(plain, UTF_8));
  }

  private List<Template> read(String content, Charset charset) throws IOException {
    Path file = Files.writeString(folder.resolve("upload"), content, charset);
    return TemplateFile.read(TextFile.of(file), "mine.txt");
  }

  @Test
  void aNumberSignBeforeALabelStartsNoTemplate() throws IOException {
    assertThat(read("# Lung\n# of nodules: [Count]", UTF_8))
        .containsExactly(new Template("Lung", "# of nodules: [Count]"));
  }

  @Test
  void refusesRtf() {
    assertThatThrownBy(() -> read("{\\rtf1\\ansi Clear.}", UTF_8)).hasMessageContaining("is RTF");
  }
}
