package org.dikte.corpora.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import javax.swing.text.BadLocationException;
import javax.swing.text.Document;
import javax.swing.text.rtf.RTFEditorKit;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hwpf.HWPFDocument;
import org.apache.poi.hwpf.usermodel.Range;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.xwpf.usermodel.IBodyElement;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFSDT;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.apache.poi.xwpf.usermodel.XWPFTableRow;
import org.dikte.corpora.io.InputException;

/** The body of a word processor's file. Page headers and footers hold no dictation, only names. */
final class WordText {
  private static final long MAX_FILE_BYTES = 50_000_000;

  /** POI holds a part's XML in over ten times its size. This is some thousand pages. */
  private static final long MAX_XML_BYTES = 20_000_000;

  private WordText() {}

  static String read(Path file, ArchiveFormat format) throws IOException {
    if (Files.size(file) > MAX_FILE_BYTES) {
      throw tooLarge(file);
    }
    try (InputStream in = Files.newInputStream(file)) {
      return switch (format) {
        case DOCX -> docx(file);
        case DOC -> doc(in);
        default -> rtf(in);
      };
    } catch (InputException e) {
      throw e;
    } catch (EncryptedDocumentException e) {
      throw new InputException(file, "this document has a password; save a copy without one", e);
    } catch (IOException | InvalidFormatException | BadLocationException | RuntimeException e) {
      throw new InputException(
          file,
          "this is not a Word document that can be read; save a document again without a password,"
              + " save a spreadsheet as CSV, and unpack a zip file",
          e);
    }
  }

  private static InputException tooLarge(Path file) {
    return new InputException(
        file,
        "this document is beyond the limit of 50 MB, or of 20 MB of XML; save it as plain text");
  }

  /** Opened as a file, a package unpacks only the parts that are asked for. */
  private static String docx(Path file) throws IOException, InvalidFormatException {
    try (OPCPackage parts = OPCPackage.open(file.toFile(), PackageAccess.READ)) {
      long xmlBytes =
          parts.getParts().stream()
              .filter(part -> part.getContentType().endsWith("xml"))
              .mapToLong(PackagePart::getSize)
              .sum();
      if (xmlBytes > MAX_XML_BYTES) {
        throw tooLarge(file);
      }
      return text(new XWPFDocument(parts).getBodyElements());
    }
  }

  private static String text(List<IBodyElement> elements) {
    StringJoiner lines = new StringJoiner("\n");
    for (IBodyElement element : elements) {
      if (element instanceof XWPFParagraph paragraph) {
        lines.add(paragraph.getText());
      } else if (element instanceof XWPFSDT control) {
        lines.add(control.getContent().getText());
      } else if (element instanceof XWPFTable table) {
        table.getRows().forEach(row -> lines.add(text(row)));
      }
    }
    return lines.toString();
  }

  private static String text(XWPFTableRow row) {
    return row.getTableCells().stream()
        .map(cell -> text(cell.getBodyElements()))
        .collect(Collectors.joining("\t"));
  }

  /** In this format a bell ends a table cell, and a vertical tab breaks a line. */
  private static String doc(InputStream in) throws IOException {
    try (HWPFDocument document = new HWPFDocument(in)) {
      return Range.stripFields(document.getRange().text())
          .replace("\7\7", "\n")
          .replace('\7', '\t')
          .replace('\13', '\n');
    }
  }

  private static String rtf(InputStream in) throws IOException, BadLocationException {
    RTFEditorKit kit = new RTFEditorKit();
    Document document = kit.createDefaultDocument();
    kit.read(in, document, 0);
    return document.getText(0, document.getLength());
  }
}
