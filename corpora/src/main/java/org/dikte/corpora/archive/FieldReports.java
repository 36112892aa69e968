package org.dikte.corpora.archive;

import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Table;

/** Reports held in named fields, as table rows and JSON objects hold them. */
final class FieldReports {
  /** Worded to follow "no header with" or "no field with". */
  static final String WANTED = "the report's text (named text, report, findings or impression)";

  // Names are folded and without underscores, and the best comes first.
  private static final List<String> WHOLE_TEXT =
      names(
          "reporttext fulltext text reportbody fullreport radiologyreport resulttext notetext"
              + " rapormetni metin transcription narrative report rapor body content");
  private static final List<String> OPENING =
      names("indication history technique comparison endikasyon teknik");
  private static final List<String> RESULTS =
      names("findings impression impressions conclusion bulgular sonuc");
  private static final List<String> ID = names("id reportid noteid uid");
  private static final List<String> EXAM =
      names(
          "exam examination examname examdescription examtype studydescription"
              + " proceduredescription procedure tetkik modality");
  private static final Pattern PERSON =
      Pattern.compile(
          "((patient|pt)?(first|last|given|family|middle|full|sur)?name)|patient|hasta(adi)?"
              + "|(referring|ordering|reading|attending)?(physician|radiologist|provider|doctor)(name)?");

  private FieldReports() {}

  private static List<String> names(String spaced) {
    return List.of(spaced.split(" "));
  }

  static void readTable(TextFile file, Consumer<Report> consumer) throws IOException {
    try (Table table = Table.open(file, FieldReports::hasText, WANTED)) {
      for (Table.Row row = table.next(); row != null; row = table.next()) {
        Map<String, String> fields = new LinkedHashMap<>();
        for (String column : row.cells().keySet()) {
          fields.put(column, row.text(column));
        }
        consumer.accept(report(file.path() + ":" + row.line(), fields));
      }
    }
  }

  /** Whether any of these {@linkplain Table#fold folded} names holds report text. */
  static boolean hasText(Collection<String> names) {
    return names.stream()
        .map(FieldReports::key)
        .anyMatch(name -> WHOLE_TEXT.contains(name) || RESULTS.contains(name));
  }

  private static String key(String foldedName) {
    return foldedName.replace("_", "");
  }

  /** Makes a report of fields with folded names. Names of people in them are masked in its text. */
  static Report report(String place, Map<String, String> fields) {
    Map<String, String> byKey = new LinkedHashMap<>();
    NameMask names = new NameMask();
    fields.forEach(
        (name, value) -> {
          byKey.putIfAbsent(key(name), WrittenBreaks.restore(value).strip());
          if (PERSON.matcher(key(name)).matches()) {
            names.add(value);
          }
        });
    String whole = first(byKey, WHOLE_TEXT, "");
    StringBuilder text = new StringBuilder(whole);
    if (whole.isEmpty()) {
      appendSections(byKey, OPENING, whole, text);
    }
    appendSections(byKey, RESULTS, whole, text);
    return Report.of(first(byKey, ID, place), first(byKey, EXAM, ""), names.apply(text.toString()));
  }

  /** Appends, under their headings, the sections that the whole text does not already hold. */
  private static void appendSections(
      Map<String, String> fields, List<String> sections, String whole, StringBuilder text) {
    for (String section : sections) {
      String value = fields.getOrDefault(section, "");
      if (!whole.contains(value)) {
        String heading = heading(section) + ":";
        boolean headed = value.regionMatches(true, 0, heading, 0, heading.length());
        text.append("\n\n").append(headed ? "" : heading + " ").append(value);
      }
    }
  }

  private static String heading(String section) {
    return switch (section) {
      case "endikasyon" -> "ENDİKASYON";
      case "teknik" -> "TEKNİK";
      case "sonuc" -> "SONUÇ";
      default -> section.toUpperCase(Locale.ROOT);
    };
  }

  private static String first(Map<String, String> fields, List<String> names, String otherwise) {
    return names.stream()
        .map(name -> fields.getOrDefault(name, ""))
        .filter(value -> !value.isEmpty())
        .findFirst()
        .orElse(otherwise);
  }
}
