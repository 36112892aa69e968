package org.dikte.lexicon;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.ContextClause;
import org.dikte.corpora.language.Sections;

/**
 * How some letters are said in some surroundings: {@code k = kj | k *0.2 ; before <front>, â}.
 *
 * @param readings the first is the usual one
 */
record LetterRule(String letters, List<Reading> readings, List<Context> contexts) {
  /** Stands before and after a word while it is matched. */
  static final char EDGE = '\0';

  private static final int MAX_DEPTH = 10;
  private static final int MAX_SPELLINGS = 10_000;
  private static final String FORM =
      "write a rule as \"letters = phones\", and after it any \"; before ...\" or \"; after ...\"";

  /** Phones, which may be none, and their weight against the usual reading. */
  record Reading(List<String> phones, double weight) {}

  /** The spellings of which one must, or none may, stand next to the letters. */
  record Context(List<String> spellings, boolean ahead, boolean wanted) {}

  static LetterRule parse(Sections.Line line, Sections sections, Set<String> phones)
      throws InputException {
    List<String> clauses = Sections.split(line.text(), " ; ");
    List<String> sides = Sections.split(clauses.get(0), "=");
    if (sides.size() != 2) {
      throw line.error(FORM);
    }
    List<Reading> readings = new ArrayList<>();
    for (String reading : Sections.split(sides.get(1), "|")) {
      readings.add(reading(reading, phones, line));
    }
    List<Context> contexts = new ArrayList<>();
    for (String clause : clauses.subList(1, clauses.size())) {
      ContextClause context = ContextClause.parse(clause, line);
      List<String> spellings = spellings(context.entries(), sections, line, 0);
      contexts.add(new Context(spellings, context.ahead(), context.wanted()));
    }
    return new LetterRule(sides.get(0), readings, contexts);
  }

  /** Whether the rule applies at a place in a word that has an {@link #EDGE} at each end. */
  boolean fits(String word, int at) {
    if (!word.startsWith(letters, at)) {
      return false;
    }
    for (Context context : contexts) {
      boolean present = false;
      for (String spelling : context.spellings()) {
        int start = context.ahead() ? at + letters.length() : at - spelling.length();
        present |= word.startsWith(spelling, start);
      }
      if (present != context.wanted()) {
        return false;
      }
    }
    return true;
  }

  private static Reading reading(String text, Set<String> known, Sections.Line line)
      throws InputException {
    List<String> phones = new ArrayList<>();
    double weight = 1;
    for (String field : Sections.split(text.replace('\t', ' '), " ")) {
      if (field.matches("\\*0\\.\\d*[1-9]\\d*")) {
        weight = Double.parseDouble(field.substring(1));
      } else if (known.contains(field)) {
        phones.add(field);
      } else if (!field.equals("-")) {
        throw line.error("\"" + field + "\" is not among the [phones], nor a weight such as *0.5");
      }
    }
    return new Reading(List.copyOf(phones), weight);
  }

  /** Writes out entries such as {@code <sonorant> <end>} as all the letters that they stand for. */
  private static List<String> spellings(
      List<String> entries, Sections sections, Sections.Line line, int depth)
      throws InputException {
    List<String> all = new ArrayList<>();
    for (String entry : entries) {
      List<String> heads = List.of("");
      for (String part : Sections.split(entry.replace("<", ",<").replace(">", ">,"), ",")) {
        List<String> tails = part(part, sections, line, depth);
        if ((long) heads.size() * tails.size() > MAX_SPELLINGS) {
          throw line.error("the context stands for over " + MAX_SPELLINGS + " spellings; cut it");
        }
        heads = heads.stream().flatMap(head -> tails.stream().map(head::concat)).toList();
      }
      all.addAll(heads);
    }
    return all;
  }

  private static List<String> part(String part, Sections sections, Sections.Line line, int depth)
      throws InputException {
    if (part.equals("<start>") || part.equals("<end>")) {
      return List.of(String.valueOf(EDGE));
    }
    if (!part.startsWith("<")) {
      return List.of(part.replace(" ", ""));
    }
    List<String> entries = sections.entries(part.replaceAll("[<>]", ""));
    if (entries.isEmpty() || depth > MAX_DEPTH) {
      throw line.error("there is no section for " + part + ", or it contains itself");
    }
    return spellings(entries, sections, line, depth + 1);
  }
}
