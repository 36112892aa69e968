package org.dikte.reports.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.dikte.corpora.archive.ReportCleaner;
import org.junit.jupiter.api.Test;

class PrintedReportTest {
  /** The text of each page. No letter may stand in the margin. */
  private static List<String> pages(ReportDocument report) throws IOException {
    PDFTextStripper stripper =
        new PDFTextStripper() {
          @Override
          protected void processTextPosition(TextPosition letter) {
            assertThat(letter.getEndX()).isLessThan(536);
            assertThat(letter.getY()).isBetween(40f, 800f);
            assertThat(letter.getFont().isEmbedded()).isTrue();
            super.processTextPosition(letter);
          }
        };
    List<String> pages = new ArrayList<>();
    try (PDDocument document = Loader.loadPDF(ExportFormat.PDF.write(report))) {
      for (int page = 1; page <= document.getNumberOfPages(); page++) {
        stripper.setStartPage(page);
        stripper.setEndPage(page);
        pages.add(stripper.getText(document));
      }
    }
    return pages;
  }

  @Test
  void textHasTheDetailsTheSignaturesAndTheAddenda() {
    byte[] text = ExportFormat.TEXT.write(Documents.of(Status.FINAL, "A\r\nB", Documents.ADDENDUM));
    assertThat(new String(text, UTF_8))
        .isEqualTo(
            """
            Radiology report: FINAL, WITH ADDENDUM
            Patient: Işıkğöz, Deneme
            Patient ID: P-1
            Date of birth: 1961-04-02
            Accession: A-77
            Sex: Female
            Exam: CT chest
            Exam date: 2026-03-02
            Indication: Cough & fever
            Referred by: Referrer One

            A
            B

            Signed by Reader One, 2026-03-03 14:05 +03:00

            ADDENDUM 1

            The nodule is on the left.

            Signed by Reader Two, 2026-03-04 08:00 +00:00
            """);
  }

  @Test
  void everyPageNamesThePatientAndNoWordIsLost() throws IOException {
    List<String> words = IntStream.range(0, 1500).mapToObj(i -> "fi" + i + ".").toList();
    List<String> pages = pages(Documents.of(Status.DRAFT, String.join(" ", words)));
    assertThat(pages)
        .hasSizeGreaterThan(2)
        .allSatisfy(page -> assertThat(page).contains("Işıkğöz, Deneme", "A-77", "NOT SIGNED"));
    assertThat(pages.get(1)).contains("Page 2 of " + pages.size());
    assertThat(pages.stream().collect(Collectors.joining())).containsSubsequence(words);
  }

  @Test
  void printsTurkishAndShowsWhatTheFontLacks() throws IOException {
    String text = Documents.TEXT + "\n中 " + "W".repeat(200) + "\n" + Documents.HOSTILE;
    assertThat(pages(Documents.turkish(text)).get(0))
        .contains("Doğum tarihi", "≤ 6 mm. İnce çizgi, ığdır şölen.", "[U+4E2D]", "<script>");
  }

  @Test
  void exportedTextTeachesAModelNobodysName() {
    for (ReportDocument report :
        List.of(
            Documents.of(Status.FINAL, "Clear.", Documents.ADDENDUM),
            Documents.turkish("Clear."))) {
      String text = new String(ExportFormat.TEXT.write(report), UTF_8);
      assertThat(ReportCleaner.clean(text).toString())
          .contains("Clear.")
          .doesNotContain("Deneme", "P-1", "1961", "A-77", "Referrer", "Reader");
    }
  }
}
