package org.dikte.corpora.archive;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One finished report, as its archive holds it. {@link ReportCleaner} makes it fit to learn from.
 *
 * @param id the archive's own id, or else the file and the place in it
 * @param exam what was examined and how; empty if the archive does not say
 * @param text the report, with Unix line ends
 */
public record Report(String id, String exam, String text) {
  private static final Pattern EXAM_HEADING =
      Pattern.compile(
          "^\\h*+(?:exam(?:ination)?|study|procedure|tetkik|[iİ]nceleme)\\h*+:\\s*+"
              + "(.{1,200}?)\\.?\\h*(?:$|(?<=\\s)(?-i:\\p{Lu}{4,}+):)",
          Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);

  /** Tidies the text, and takes the exam from its heading where no field gives one. */
  static Report of(String id, String exam, String text) {
    String lines = text.replace("\r\n", "\n").replace('\r', '\n').strip();
    Matcher heading = EXAM_HEADING.matcher(lines);
    return new Report(
        id, exam.isBlank() && heading.find() ? heading.group(1) : exam.strip(), lines);
  }
}
