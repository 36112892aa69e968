package org.dikte.reports.export;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** A DejaVu font that is embedded in one PDF document. Sizes and widths are in points. */
final class Typeface {
  private static final String FOLDER = "/net/sf/jasperreports/fonts/dejavu/";

  final PDType0Font font;
  private final TrueTypeFont file;
  private final CmapLookup glyphs;

  Typeface(PDDocument document, String name) throws IOException {
    try (InputStream in = Typeface.class.getResourceAsStream(FOLDER + name + ".ttf")) {
      file = new TTFParser().parse(new RandomAccessReadBuffer(Objects.requireNonNull(in, name)));
    }
    // With ligatures, a search of the PDF for "findings" would miss the word.
    file.setEnableGsub(false);
    document.registerTrueTypeFontForClosing(file);
    font = PDType0Font.load(document, file, true);
    glyphs = file.getUnicodeCmapLookup();
  }

  /** The text with the code of each character that this font lacks in its place. */
  String drawable(String text) {
    StringBuilder drawable = new StringBuilder();
    for (int character : text.codePoints().toArray()) {
      if (glyphs.getGlyphId(character) == 0) {
        drawable.append(String.format(Locale.ROOT, "[U+%04X]", character));
      } else {
        drawable.appendCodePoint(character);
      }
    }
    return drawable.toString();
  }

  float width(String drawable, float size) throws IOException {
    float width = 0;
    for (int character : drawable.codePoints().toArray()) {
      width += width(character, size);
    }
    return width;
  }

  /** Breaks a line at spaces, or inside a word that is wider than the column. */
  List<String> wrap(String text, float size, float column) throws IOException {
    String line = drawable(text);
    List<String> rows = new ArrayList<>();
    int start = 0;
    while (true) {
      int end = endOfFit(line, start, size, column);
      if (end == line.length()) {
        rows.add(line.substring(start));
        return rows;
      }
      int space = line.substring(start, end + 1).lastIndexOf(' ');
      rows.add(line.substring(start, space > 0 ? start + space : end));
      start = space > 0 ? start + space + 1 : end;
    }
  }

  private int endOfFit(String line, int start, float size, float column) throws IOException {
    float used = 0;
    for (int at = start; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
      used += width(line.codePointAt(at), size);
      if (used > column && at > start) {
        return at;
      }
    }
    return line.length();
  }

  private float width(int character, float size) throws IOException {
    return size * file.getAdvanceWidth(glyphs.getGlyphId(character)) / file.getUnitsPerEm();
  }
}
