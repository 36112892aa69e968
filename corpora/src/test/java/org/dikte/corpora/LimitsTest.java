package org.dikte.corpora;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.dikte.corpora.archive.Passage;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.archive.ReportArchive;
import org.dikte.corpora.archive.ReportCleaner;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.Sections;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.lexicon.WordList;
import org.dikte.corpora.manifest.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each limit of docs/inputs.md refuses by name, and what is just below it is read. */
class LimitsTest {
  private static final int LIMIT = TextFile.MAX_PIECE_CHARS;

  @TempDir Path folder;

  private final List<Report> reports = new ArrayList<>();

  @Test
  void aLineMayBeAsLongAsTheLimit() throws IOException {
    String line = "x".repeat(LIMIT);

    assertThat(WordList.read(file("a", line + "\r" + line), word -> word)).hasSize(1);
    assertThatThrownBy(() -> WordList.read(file("a", "one\r\ntwo\rx" + line), word -> word))
        .hasMessageContaining("a:3: this line is longer than the limit of 5 million characters");
  }

  @Test
  void gzipMayNotSwellWithoutEnd() throws IOException {
    Path file = folder.resolve("a.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write("the lungs are clear\n".repeat(1_100_000).getBytes(UTF_8));
    }

    try (Reader in = TextFile.of(file).open()) {
      assertThat(in.skip(19_000_000)).isEqualTo(19_000_000);
      assertThatThrownBy(() -> IOUtils.consume(in)).hasMessageContaining("200 times its size");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          a.csv  # id,text¶1,One¶2,"Two                             # :3: this row is longer
          a.tsv  # id→text¶1→One¶2→"Two                             # :3: this row is longer
          a.json # [{"text":"One"},¶{"text":"                       # this value is longer
          a.hl7  # MSH|^~\\&|||||||ORU¶OBX|1|TX|||One¶MSH|^~\\&|¶OBX| # :3: this message is longer
          """)
  void aReportThatNeverEndsIsRefused(String name, String start, String message) throws IOException {
    String text = start.replace('¶', '\n').replace('→', '\t');
    Path file = file(name, text + ("word ".repeat(99) + "\n").repeat(LIMIT / 450)).path();

    assertThat(problems(file)).singleElement().asString().contains(message, "after 1 of");
    assertThat(reports).extracting(Report::text).containsExactly("One");
  }

  @Test
  void aJsonArrayMayBeOneLongLine() throws IOException {
    String report = "{\"text\":\"" + "word ".repeat(LIMIT / 10) + "\"},";

    assertThat(problems(file("a.json", "[" + report.repeat(3) + "]").path())).isEmpty();
    assertThat(reports).hasSize(3);
  }

  @Test
  void aWordDocumentMayNotSwell() throws IOException {
    Path file = folder.resolve("a.docx");
    try (var document = new XWPFDocument();
        OutputStream out = Files.newOutputStream(file)) {
      document.createParagraph().createRun().setText("word ".repeat(4_100_000));
      document.write(out);
    }

    assertThat(problems(file)).singleElement().asString().contains("20 MB of XML");
  }

  @Test
  void aTableMayBeAsWideAsASpreadsheet() throws IOException {
    String widest = "audio" + "\tx".repeat(16_383);

    assertThat(Manifest.read(file("a", widest + "\na.wav")).get(0).columns()).hasSize(16_383);
    assertThatThrownBy(() -> Manifest.read(file("a", widest + "\tx\na.wav")))
        .hasMessageContaining("a:1: this row is wider than the limit");
  }

  @Test
  void lexiconsAndRulesHaveLimits() {
    Set<String> phones = Set.of("A", "B");
    String ways =
        IntStream.range(1024, 2048)
            .mapToObj(i -> "a" + Integer.toBinaryString(i).replace("0", " A").replace("1", " B"))
            .collect(Collectors.joining("\n"));

    assertThatThrownBy(() -> LexiconFile.read(file("a", ways), phones, word -> word))
        .hasMessageContaining("limit of 1000 pronunciations");
    assertThatThrownBy(() -> LexiconFile.read(file("a", "a" + " A".repeat(1000)), phones, w -> w))
        .hasMessageContaining("a:1: this entry is longer than the limit");
    assertThatThrownBy(() -> Sections.read(file("a", "a = b\n".repeat(170_000))))
        .hasMessageContaining("limit of a million characters");
  }

  @Test
  void encodedDataInAReportIsAGap() {
    assertThat(ReportCleaner.clean("Key image: " + "iVBO/Rw+".repeat(25) + " No mass."))
        .extracting(Passage::text)
        .containsExactly("Key image:", "No mass.");
  }

  private List<String> problems(Path file) {
    return ReportArchive.read(List.of(file), null, reports::add).problems();
  }

  private TextFile file(String name, String text) throws IOException {
    return TextFile.of(Files.writeString(folder.resolve(name), text));
  }
}
