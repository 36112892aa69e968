package org.dikte.corpora.lexicon;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.dikte.corpora.io.InputException;

/** Turns the lines of one lexicon file, in order, into entries. */
final class EntryParser {
  private static final Pattern VARIANT_MARK = Pattern.compile("(?<=.)\\(\\d+\\)$");
  private static final Pattern NUMBER = Pattern.compile("-?\\d*[.,]?\\d+([eE][-+]?\\d+)?");
  private static final List<String> STRESS_DIGITS = List.of("0", "1", "2");

  private static final int MAX_ENTRY_CHARS = 2000;

  private final Path file;
  private final Set<String> phones;
  private final Map<String, String> phonesBySpelling = new HashMap<>();
  private long lineNumber;

  record Entry(String word, Pronunciation said, String comment) {}

  EntryParser(Path file, Set<String> phones) {
    this.file = file;
    this.phones = phones;
    phones.forEach(phone -> STRESS_DIGITS.forEach(s -> phonesBySpelling.put(phone + s, phone)));
    phones.forEach(phone -> phonesBySpelling.put(phone, phone));
  }

  /** The entry on the next line; none if the line is blank or a comment. */
  Optional<Entry> next(String line) throws InputException {
    lineNumber++;
    int mark = commentStart(line);
    if (mark > MAX_ENTRY_CHARS) {
      throw problem(
          "this entry is longer than the limit of "
              + MAX_ENTRY_CHARS
              + " characters; write one word and its phones a line");
    }
    List<String> fields = fields(line, mark);
    if (fields.isEmpty()) {
      return Optional.empty();
    }
    String word = fields.get(0);
    if (isSpreadsheetCell(word)) {
      throw problem(word + " looks like CSV; save the file with tabs or spaces, and no quotes");
    }
    boolean weighted = fields.size() > 1 && isNumber(fields.get(1));
    List<String> spelled = fields.subList(weighted ? 2 : 1, fields.size());
    if (spelled.isEmpty()) {
      throw problem("\"" + word + "\" has no phones; write them after it, parted by spaces");
    }
    var said = new Pronunciation(phones(word, spelled), weighted ? probability(fields.get(1)) : 1);
    String bare = word.endsWith(")") ? VARIANT_MARK.matcher(word).replaceFirst("") : word;
    String comment = line.startsWith("#", mark) ? line.substring(mark + 1).strip() : "";
    return Optional.of(new Entry(bare, said, comment));
  }

  /** Where the first field that opens a comment starts, or the line's end. */
  private static int commentStart(String line) {
    for (int at = 0; at < line.length(); at++) {
      boolean opens =
          line.charAt(at) == '#' || (line.charAt(at) == ';' && line.startsWith(";;", at));
      if (opens && (at == 0 || isSpace(line.charAt(at - 1)))) {
        return at;
      }
    }
    return line.length();
  }

  /** Splits the start of a line at any kind of space. */
  private static List<String> fields(String line, int length) {
    List<String> fields = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= length; end++) {
      if (end == length || isSpace(line.charAt(end))) {
        if (end > start) {
          fields.add(line.substring(start, end));
        }
        start = end + 1;
      }
    }
    return fields;
  }

  /** "rib,R IH B" would read as the word "rib,R". CMUdict's ",COMMA" and "\"QUOTE" are words. */
  private static boolean isSpreadsheetCell(String word) {
    return word.indexOf(',', 1) > 0 || word.indexOf(';', 1) > 0 || word.indexOf('"', 1) > 0;
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || (c > '~' && Character.isSpaceChar(c));
  }

  private boolean isNumber(String field) {
    return !phonesBySpelling.containsKey(field) && NUMBER.matcher(field).matches();
  }

  private double probability(String field) throws InputException {
    double probability = Double.parseDouble(field.replace(',', '.'));
    if (!(probability > 0 && probability <= 1)) {
      throw problem("the probability " + field + " must be above 0 and at most 1");
    }
    return probability;
  }

  private List<String> phones(String word, List<String> spelled) throws InputException {
    List<String> found = new ArrayList<>(spelled.size());
    for (String spelling : spelled) {
      String phone = phonesBySpelling.get(spelling);
      // Only a wholly lower-case entry is raised, or "vitamin d V AY ..." would gain a phone D.
      if (phone == null && spelled.stream().allMatch(s -> s.equals(s.toLowerCase(Locale.ROOT)))) {
        phone = phonesBySpelling.get(spelling.toUpperCase(Locale.ROOT));
      }
      if (phone == null) {
        throw problem(
            String.format(
                Locale.ROOT,
                "phone \"%s\" of \"%s\" is not in the model; write one word, then phones from: %s",
                spelling,
                word,
                String.join(" ", new TreeSet<>(phones))));
      }
      found.add(phone);
    }
    return found;
  }

  private InputException problem(String problem) {
    return new InputException(file, lineNumber, problem);
  }
}
