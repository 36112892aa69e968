package org.dikte.reports.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.dikte.reports.export.Sheet.Detail;
import org.dikte.reports.export.Sheet.Part;

/** A report on A4 pages, each of which names the patient and the status. Lengths are in points. */
final class PdfReport {
  private static final float MARGIN = 60;
  private static final float RIGHT = PDRectangle.A4.getWidth() - MARGIN;
  private static final float TOP = PDRectangle.A4.getHeight() - MARGIN;
  private static final float ROW = 14.5f;
  private static final int ROWS_PER_PAGE = 49;
  private static final float TEXT_SIZE = 10;
  private static final float TITLE_SIZE = 13;
  private static final float SMALL_SIZE = 8.5f;
  private static final float VALUE_INDENT = 95;
  private static final float BLACK = 0;
  private static final float GRAY = 0.38f;

  /** So that the header always leaves room for the report. */
  private static final int MAX_IDENTITY_ROWS = 3;

  private static final Pattern HEADING = Pattern.compile("\\p{Lu}[\\p{Lu} /&-]{2,40}:");
  private static final Pattern ITEM = Pattern.compile(" {0,8}(\\d{1,2}[.)]|[-•]) ");

  private record Span(String text, Typeface face, float size, float gray, float x) {}

  /** One line of a page. A row that leads stays with the one after it. */
  private record Row(List<Span> spans, boolean leads) {
    static final Row BLANK = new Row(List.of(), false);
  }

  private final Sheet sheet;
  private final PDDocument document;
  private final Typeface regular;
  private final Typeface bold;

  private PdfReport(Sheet sheet, PDDocument document) throws IOException {
    this.sheet = sheet;
    this.document = document;
    this.regular = new Typeface(document, "DejaVuSans");
    this.bold = new Typeface(document, "DejaVuSans-Bold");
  }

  static byte[] write(Sheet sheet) {
    try (PDDocument document = new PDDocument()) {
      new PdfReport(sheet, document).addPages();
      document.getDocumentInformation().setTitle(sheet.title());
      document.getDocumentInformation().setCreator("Dikte");
      document.getDocumentCatalog().setLanguage(sheet.language());
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      document.save(out);
      return out.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void addPages() throws IOException {
    List<Row> header = header();
    List<List<Row>> pages = paginate(body(), ROWS_PER_PAGE - header.size() - 1);
    for (int number = 1; number <= pages.size(); number++) {
      PDPage page = new PDPage(PDRectangle.A4);
      document.addPage(page);
      try (PDPageContentStream out = new PDPageContentStream(document, page)) {
        float rule = draw(out, header, TOP) + ROW / 3;
        out.setStrokingColor(GRAY);
        out.setLineWidth(0.5f);
        out.moveTo(MARGIN, rule);
        out.lineTo(RIGHT, rule);
        out.stroke();
        draw(out, pages.get(number - 1), TOP - (header.size() + 1) * ROW);
        Span footer = flushRight(sheet.page(number, pages.size()), regular, SMALL_SIZE, GRAY);
        draw(out, List.of(new Row(List.of(footer), false)), MARGIN - ROW);
      }
    }
  }

  private List<Row> header() throws IOException {
    Span title = new Span(bold.drawable(sheet.title()), bold, TITLE_SIZE, BLACK, MARGIN);
    Span status = flushRight(sheet.status(), bold, TEXT_SIZE, BLACK);
    List<Row> rows = new ArrayList<>(List.of(new Row(List.of(title, status), false), Row.BLANK));
    for (Detail detail : sheet.identity()) {
      List<Row> wrapped = labelled(detail);
      rows.addAll(wrapped.subList(0, Math.min(wrapped.size(), MAX_IDENTITY_ROWS)));
    }
    return rows;
  }

  private List<Row> body() throws IOException {
    List<Row> rows = new ArrayList<>();
    for (Detail detail : sheet.order()) {
      rows.addAll(labelled(detail));
    }
    for (Part part : sheet.parts()) {
      rows.add(Row.BLANK);
      if (!part.heading().isEmpty()) {
        Span heading = new Span(bold.drawable(part.heading()), bold, TEXT_SIZE, BLACK, MARGIN);
        rows.add(new Row(List.of(heading), true));
      }
      for (String line : part.text().lines().toList()) {
        rows.addAll(paragraph(line));
      }
      if (!part.signature().isEmpty()) {
        rows.add(Row.BLANK);
        for (String row : regular.wrap(part.signature(), SMALL_SIZE, RIGHT - MARGIN)) {
          rows.add(new Row(List.of(new Span(row, regular, SMALL_SIZE, GRAY, MARGIN)), false));
        }
      }
    }
    return rows;
  }

  private List<Row> labelled(Detail detail) throws IOException {
    Span label = new Span(regular.drawable(detail.label()), regular, SMALL_SIZE, GRAY, MARGIN);
    return hanging(label, detail.value(), MARGIN + VALUE_INDENT);
  }

  /** A heading is set in bold above its text, and a list item hangs behind its number. */
  private List<Row> paragraph(String line) throws IOException {
    if (line.isBlank()) {
      return List.of(Row.BLANK);
    }
    Matcher heading = HEADING.matcher(line);
    if (heading.lookingAt()) {
      Span name = new Span(bold.drawable(heading.group()), bold, TEXT_SIZE, BLACK, MARGIN);
      List<Row> rows = new ArrayList<>(List.of(new Row(List.of(name), true)));
      String rest = line.substring(heading.end()).strip();
      rows.addAll(rest.isEmpty() ? List.of() : item(rest));
      return rows;
    }
    return item(line);
  }

  private List<Row> item(String line) throws IOException {
    Matcher item = ITEM.matcher(line);
    String number = item.lookingAt() ? item.group() : "";
    return hanging(
        new Span(number, regular, TEXT_SIZE, BLACK, MARGIN),
        line.substring(number.length()),
        MARGIN + regular.width(number, TEXT_SIZE));
  }

  private List<Row> hanging(Span lead, String text, float x) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (String row : regular.wrap(text, TEXT_SIZE, RIGHT - x)) {
      Span span = new Span(row, regular, TEXT_SIZE, BLACK, x);
      rows.add(new Row(rows.isEmpty() ? List.of(lead, span) : List.of(span), false));
    }
    return rows;
  }

  private static Span flushRight(String text, Typeface face, float size, float gray)
      throws IOException {
    String drawable = face.drawable(text);
    return new Span(drawable, face, size, gray, RIGHT - face.width(drawable, size));
  }

  private static List<List<Row>> paginate(List<Row> rows, int capacity) {
    List<List<Row>> pages = new ArrayList<>();
    List<Row> page = new ArrayList<>();
    pages.add(page);
    for (Row row : rows) {
      if (page.size() + (row.leads() ? 2 : 1) > capacity) {
        page = new ArrayList<>();
        pages.add(page);
      }
      if (!page.isEmpty() || !row.spans().isEmpty()) {
        page.add(row);
      }
    }
    return pages;
  }

  /** Draws rows downward from a baseline, and returns the next baseline. */
  private static float draw(PDPageContentStream out, List<Row> rows, float top) throws IOException {
    float y = top;
    for (Row row : rows) {
      for (Span span : row.spans()) {
        out.beginText();
        out.setFont(span.face().font, span.size());
        out.setNonStrokingColor(span.gray());
        out.newLineAtOffset(span.x(), y);
        out.showText(span.text());
        out.endText();
      }
      y -= ROW;
    }
    return y;
  }
}
