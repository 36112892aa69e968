package org.dikte.corpora.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.poi.wp.usermodel.HeaderFooterType;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFTableRow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportArchiveTest {
  static final String BATCH =
      """
      FHS|^~\\&|RIS
      BHS|^~\\&|RIS
      MSH|^~\\&|RIS|H|EHR|H|20240303||ORU^R01|1|P|2.3
      PID|1||774411^^^H^MR||ROE^ZOE||19600102|F
      OBR|1||A9981|71020^CHEST 2 VIEWS||||||||||||77^POE^ANN||||||||||||||||88&LOE&MAX
      ZDS|anything
      OBX|1|FT|&GDT||Zoë Roe has no edema \\T\\ no mass.\\.br\\\\H\\Stable\\N\\ A&P at 30\\XB0\\.||||||F
      OBX|2|TX|&GDT||
      OBX|3|TX|&IMP||Told Poe.~Loe read
      this MR.||||||F
      OBX|4|ED|PDF||^application^pdf^Base64^AAAA
      OBR|2||A9982|KNEE
      OBX|1|ST|&GDT||No fracture.
      MSH|^~\\&|RIS|H|EHR|H|20240303||ADT^A01|2|P|2.5
      OBX|1|ST|WEIGHT||heavy
      \13MSH|^~\\&|RIS|H|EHR|H|20240303||ORU^R01|3|P|2.9
      OBX|1|TX|||EXAM: Hand.\34
      BTS|3
      FTS|1
      """;

  @TempDir Path folder;
  private final List<Report> reports = new ArrayList<>();

  private void write(String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), content);
  }

  private List<String> read(Path... paths) {
    return ReportArchive.read(List.of(paths), null, reports::add).problems();
  }

  @Test
  void aLineAsTranscribePrintsItIsOneReport() throws IOException {
    write(
        "day.out",
        "A-104\tEXAM: Knee.\\n\\nintact.\nA-105\tClear.\nA-106\t\nStable.\\nNo mass.\n"
            + "1.\tNo mass\\nodule.\nL4-L5\tBulge.\n");
    assertThat(read(folder)).isEmpty();
    assertThat(reports)
        .extracting(Report::exam, Report::text)
        .containsExactly(
            tuple("Knee", "EXAM: Knee.\n\nintact."),
            tuple("", "Clear."),
            tuple("", "Stable.\nNo mass."),
            tuple("", "1.\tNo mass\\nodule.\nL4-L5\tBulge."));
  }

  @Test
  void aDatabasesWrittenLineBreaksHideNoName() throws IOException {
    write("dump.tsv", "patient_name\ttext\nZoe Roe\tClear.\\r\\nRoe was told.\\nMRN: 77\n");
    assertThat(read(folder)).isEmpty();
    assertThat(ReportCleaner.clean(reports.get(0).text()))
        .extracting(Passage::text)
        .containsExactly("Clear.", "was told.");
  }

  @Test
  void foldersAreReadInOrderAndOnce() throws IOException {
    write("b/two.txt", "EXAM: Knee, left.\r\n\r\nIntact.\r\n---\r\n---\r\nClear.");
    write("a.txt", "Examination: CT head FINDINGS: Normal.");
    write(".DS_Store", "\0");
    write("~$lock.docx", "\0");
    assertThat(read(folder, folder.resolve("a.txt"))).isEmpty();
    assertThat(reports)
        .extracting(Report::exam, Report::text)
        .containsExactly(
            tuple("CT head", "Examination: CT head FINDINGS: Normal."),
            tuple("Knee, left", "EXAM: Knee, left.\n\nIntact."),
            tuple("", "Clear."));
  }

  @Test
  void foldersInAJarAreRead() throws IOException {
    try (FileSystem jar =
        FileSystems.newFileSystem(folder.resolve("a.jar"), Map.of("create", true))) {
      Files.writeString(Files.createDirectory(jar.getPath("r")).resolve("a.txt"), "One\n---\nTwo");
      assertThat(read(jar.getPath("r"))).isEmpty();
    }
    assertThat(reports).extracting(Report::text).containsExactly("One", "Two");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          a.csv # Export¶ID;Patient Name;Exam;Report Text¶7;Roe;CT;"FINDINGS: Roe is well.¶¶IMPRESSION: None."
          a.csv # id,name,impression,findings,exam¶7,Roe,None.,Roe is well.,CT
          a.txt # id\tname\texam\treport\timpression¶7\tRoe\tCT\tFINDINGS: Roe is well.\tNone.
          a.jsonl # {"id":7,"name":"Roe","exam":"CT","text":"FINDINGS: Roe is well.\\n\\nIMPRESSION: None."}¶¶
          a.json # {"reports":[¶{"id":"7","lastName":"Roe","exam":"CT","x":{"text":"no"},¶"findings":["Roe is well."],"impression":"None."}]}
          """)
  void fieldsAreFoundByName(String name, String content) throws IOException {
    write(name, content.replace('¶', '\n'));
    assertThat(read(folder)).isEmpty();
    assertThat(reports)
        .containsExactly(new Report("7", "CT", "FINDINGS: [NAME] is well.\n\nIMPRESSION: None."));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r", "\n", "\r\n"})
  void hl7GivesOnlyTheTextWithNamesMasked(String terminator) throws IOException {
    write("feed.dat", BATCH.replace("\n", terminator));
    assertThat(read(folder)).isEmpty();
    assertThat(reports)
        .extracting(Report::exam, Report::text)
        .containsExactly(
            tuple(
                "CHEST 2 VIEWS",
                "[NAME] [NAME] has no edema & no mass.\nStable A&P at 30°.\n\n"
                    + "Told [NAME].\n[NAME] read\nthis MR."),
            tuple("KNEE", "No fracture."),
            tuple("Hand", "EXAM: Hand."));
  }

  @Test
  void wordFilesGiveTheirBodyWithoutThePageHeader() throws IOException {
    try (XWPFDocument document = new XWPFDocument();
        OutputStream out = Files.newOutputStream(folder.resolve("a.doc"))) {
      document.createHeader(HeaderFooterType.DEFAULT).createParagraph().createRun().setText("Roe");
      XWPFTableRow row = document.createTable(1, 2).getRow(0);
      row.getCell(0).setText("EXAM:");
      row.getCell(1).setText("Toraks BT");
      document.createParagraph().createRun().setText("Sağ akciğer doğal.");
      document.write(out);
    }
    write("b.doc", "{\\rtf1\\ansi{\\header Roe}No {\\b caf\\'e9} spots.\\par Stable.}");
    assertThat(read(folder)).isEmpty();
    assertThat(reports)
        .extracting(Report::exam, Report::text)
        .containsExactly(
            tuple("Toraks BT", "EXAM:\tToraks BT\nSağ akciğer doğal."),
            tuple("", "No café spots.\nStable."));
  }

  @Test
  void badFilesAreNamedAndTheRestAreRead() throws IOException {
    write("a.csv", "id,words\n1,Clear.");
    write("b.jsonl", "{\"text\":\"One\"}\n{\"text\":\n{\"text\":\"Two\"}");
    write("c.jsonl", "{\"words\":\"Clear.\"}");
    write("d.docx", "PK\3\4 broken");
    write("e.pdf", "%PDF-1.7");
    write("f.png", "PNG\0\0\0\r\0\0\1");
    write("g.txt", "Three");
    assertThat(read(folder, folder.resolve("gone")))
        .satisfiesExactly(
            problem -> assertThat(problem).contains("a.csv", "the columns are: id, words"),
            problem -> assertThat(problem).contains("b.jsonl:2: this is not valid JSON"),
            problem -> assertThat(problem).contains("c.jsonl", "the fields are: words"),
            problem -> assertThat(problem).contains("d.docx: this is not a Word document"),
            problem -> assertThat(problem).contains("e.pdf: this is a PDF"),
            problem -> assertThat(problem).contains("f.png:1: this is not"),
            problem -> assertThat(problem).contains("gone: no such file"));
    assertThat(reports).extracting(Report::text).containsExactly("One", "Two", "Three");
  }
}
