package org.dikte.corpora.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Table;

/** The kinds of file in an archive, told by content wherever the content can tell. */
enum ArchiveFormat {
  TEXT,
  TABLE,
  JSON_LINES,
  JSON,
  HL7,
  DOCX,
  DOC,
  RTF;

  private static final int SIGNATURE_BYTES = 5;
  private static final int HEAD_CHARACTERS = 2000;
  private static final Pattern HL7_START = Pattern.compile("(?m)^\\x0B?(MSH|FHS|BHS)\\W\\^~");
  private static final Pattern JSON_START = Pattern.compile("(\\[\\s*)?\\{\\s*\"");

  static ArchiveFormat of(TextFile file) throws IOException {
    String signature;
    try (InputStream in = Files.newInputStream(file.path())) {
      signature = new String(in.readNBytes(SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
    }
    if (signature.startsWith("%PDF")) {
      throw new InputException(file.path(), "this is a PDF; convert it to text, as with pdftotext");
    }
    if (signature.startsWith("PK\3\4")) {
      return DOCX;
    }
    if (signature.startsWith("\u00d0\u00cf\u0011\u00e0")) {
      return DOC;
    }
    return signature.equals("{\\rtf") ? RTF : ofText(file);
  }

  private static ArchiveFormat ofText(TextFile file) throws IOException {
    char[] characters = new char[HEAD_CHARACTERS];
    String head;
    try (Reader in = file.openUnlimited()) {
      head = new String(characters, 0, IOUtils.read(in, characters)).strip();
    }
    String extension = extension(file.path());
    String firstLine = head.lines().findFirst().orElse("").strip();
    if (extension.equals("csv") || extension.equals("tsv")) {
      return TABLE;
    }
    if (HL7_START.matcher(head).find()) {
      return HL7;
    }
    boolean lines = extension.equals("jsonl") || extension.equals("ndjson");
    if (lines || extension.equals("json") || JSON_START.matcher(head).lookingAt()) {
      boolean oneObjectALine = firstLine.startsWith("{") && (lines || firstLine.endsWith("}"));
      return oneObjectALine ? JSON_LINES : JSON;
    }
    if (extension.equals("xml") || extension.equals("hl7")) {
      throw new InputException(
          file.path(), "this is not HL7 v2 with MSH segments; export text, CSV, JSON or HL7 v2");
    }
    return isHeader(firstLine) ? TABLE : TEXT;
  }

  private static String extension(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return FilenameUtils.getExtension(name.replaceFirst("\\.gz$", "").replace(':', '_'));
  }

  /** Spreadsheets save tables as ".txt" too, and their other columns must not be read as prose. */
  private static boolean isHeader(String line) {
    List<String> columns = Arrays.stream(line.split("[\t,;|]")).map(Table::fold).toList();
    return columns.size() > 1 && !line.matches(".*(:.*|\\.)") && FieldReports.hasText(columns);
  }
}
