package org.dikte.corpora.language;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/**
 * The lines of pack or style files, grouped under their {@code [section]} headers. Blank lines and
 * lines that start with {@code #} are left out. Immutable.
 */
public final class Sections {
  /** The section of the lines that come before any header. */
  private static final String DEFAULT = "phrase";

  private static final int MAX_CHARS = 1_000_000;

  public static final Sections NONE = new Sections(Map.of());

  private final Map<String, List<Line>> lines;

  /** A line, and where it came from. */
  public record Line(String source, int number, String text) {
    public InputException error(String problem) {
      return new InputException(source + ":" + number + ": " + problem);
    }
  }

  private Sections(Map<String, List<Line>> lines) {
    this.lines = lines;
  }

  public static Sections read(TextFile file) throws IOException {
    try (BufferedReader reader = file.open()) {
      var whole = new StringWriter();
      if (IOUtils.copyLarge(reader, whole, 0, MAX_CHARS + 1) > MAX_CHARS) {
        throw new InputException(
            file.path(), "this is longer than the limit of a million characters; is it rules?");
      }
      String text = Normalizer.normalize(whole.toString(), Normalizer.Form.NFC);
      return read(file.path().toString(), new BufferedReader(new StringReader(text)));
    }
  }

  static Sections read(String source, BufferedReader reader) throws IOException {
    Map<String, List<Line>> lines = new LinkedHashMap<>();
    String section = DEFAULT;
    int number = 0;
    for (String line = reader.readLine(); line != null; line = reader.readLine()) {
      number++;
      String text = line.replace('\u00A0', ' ').strip();
      if (text.startsWith("[") && text.endsWith("]")) {
        section = text.substring(1, text.length() - 1).strip();
      } else if (!text.isEmpty() && !text.startsWith("#")) {
        linesOf(lines, section).add(new Line(source, number, text));
      }
    }
    return new Sections(lines);
  }

  /** These sections, each continued by the lines that {@code later} has for it. */
  public Sections followedBy(Sections later) {
    Map<String, List<Line>> joined = new LinkedHashMap<>();
    for (Sections part : List.of(this, later)) {
      for (String name : part.names()) {
        linesOf(joined, name).addAll(part.lines(name));
      }
    }
    return new Sections(joined);
  }

  /** The sections that have lines, in the order of the files. */
  public Set<String> names() {
    return Collections.unmodifiableSet(lines.keySet());
  }

  /** The lines of a section; none if there is no such section. */
  public List<Line> lines(String section) {
    return Collections.unmodifiableList(lines.getOrDefault(section, List.of()));
  }

  /** The entries of a section whose lines are lists with commas. */
  public List<String> entries(String section) {
    List<String> entries = new ArrayList<>();
    for (Line line : lines(section)) {
      entries.addAll(split(line.text(), ","));
    }
    return entries;
  }

  /** The parts of a text between separators, stripped, without the empty ones. */
  public static List<String> split(String text, String separator) {
    List<String> parts = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int found = text.indexOf(separator, start);
      int end = found < 0 ? text.length() : found;
      String part = text.substring(start, end).strip();
      if (!part.isEmpty()) {
        parts.add(part);
      }
      start = end + separator.length();
    }
    return parts;
  }

  private static List<Line> linesOf(Map<String, List<Line>> lines, String section) {
    List<Line> found = lines.get(section);
    if (found == null) {
      found = new ArrayList<>();
      lines.put(section, found);
    }
    return found;
  }
}
