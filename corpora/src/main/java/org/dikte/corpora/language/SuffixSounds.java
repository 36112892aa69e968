package org.dikte.corpora.language;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dikte.corpora.io.InputException;

/**
 * Spells a suffix such as {@code DA} or {@code (y)I} after a word, by vowel harmony and by the
 * letter before it. Immutable.
 */
final class SuffixSounds {
  /** Drops a final vowel of the word before it. */
  static final String ELISION = "~";

  private static final String FORM =
      "write a rule as \"A = a ; after a o u\", or as \"A = a\" for all other places";

  /** A way to spell a symbol, and the letters that it comes after; any if there are none. */
  private record Choice(List<String> spelling, String after) {}

  /** The choices for one symbol. Harmony looks back over the letters that no choice names. */
  private record Symbol(boolean harmony, List<Choice> choices) {}

  private final Map<String, Symbol> symbols = new LinkedHashMap<>();
  private final String vowels;

  SuffixSounds(Sections sections, String vowels) throws InputException {
    this.vowels = vowels;
    for (String section : List.of("harmony", "alternations")) {
      for (Sections.Line line : sections.lines(section)) {
        add(line, section.equals("harmony"));
      }
    }
  }

  /** Cuts a suffix into its symbols and letters. */
  List<String> parse(String suffix, Sections.Line line) throws InputException {
    List<String> parts = new ArrayList<>();
    for (int at = 0; at < suffix.length() && !suffix.equals("-"); ) {
      int start = at;
      String part =
          symbols.keySet().stream()
              .filter(symbol -> suffix.startsWith(symbol, start))
              .max(Comparator.comparingInt(String::length))
              .orElse(suffix.substring(at, at + 1));
      boolean plain = Character.isLetter(part.charAt(0)) && !Character.isUpperCase(part.charAt(0));
      if (!plain && !symbols.containsKey(part) && !part.equals(ELISION)) {
        throw line.error(
            "\"" + part + "\" is no small letter; define it in [harmony] or [alternations]");
      }
      parts.add(part);
      at += part.length();
    }
    return parts;
  }

  /** Adds a parsed suffix to the end of a word. */
  void append(StringBuilder word, List<String> suffix) {
    for (String part : suffix) {
      Symbol symbol = symbols.get(part);
      if (symbol != null) {
        append(word, choose(symbol, word));
      } else if (!part.equals(ELISION)) {
        word.append(part);
      } else if (canElide(word)) {
        word.setLength(word.length() - 1);
      }
    }
  }

  /** Whether a word ends in a vowel that is not all of it. */
  boolean canElide(CharSequence word) {
    return word.length() > 1 && isVowel(word.charAt(word.length() - 1));
  }

  boolean isVowel(char letter) {
    return vowels.indexOf(letter) >= 0;
  }

  /** Where no choice fits, the last one is taken. */
  private static List<String> choose(Symbol symbol, CharSequence word) {
    int first = symbol.harmony() ? 0 : Math.max(0, word.length() - 1);
    for (int at = word.length() - 1; at >= first; at--) {
      for (Choice choice : symbol.choices()) {
        if (choice.after().indexOf(word.charAt(at)) >= 0) {
          return choice.spelling();
        }
      }
    }
    return symbol.choices().get(symbol.choices().size() - 1).spelling();
  }

  private void add(Sections.Line line, boolean harmony) throws InputException {
    List<String> clauses = Sections.split(line.text(), ";");
    List<String> sides = clauses.isEmpty() ? List.of() : Sections.split(clauses.get(0), "=");
    boolean hasContext = clauses.size() == 2 && clauses.get(1).startsWith("after ");
    if (sides.size() != 2 || (clauses.size() > 1 && !hasContext)) {
      throw line.error(FORM);
    }
    String name = sides.get(0);
    String after = hasContext ? clauses.get(1).substring("after ".length()) : "";
    List<String> spelling = parse(sides.get(1), line);
    List<String> names = List.copyOf(symbols.keySet());
    if (spelling.stream().anyMatch(part -> names.contains(name) && later(names, part, name))) {
      throw line.error("a symbol may be spelled only with symbols that come before it");
    }
    symbols
        .computeIfAbsent(name, unused -> new Symbol(harmony, new ArrayList<>()))
        .choices()
        .add(new Choice(spelling, after.replace("<vowels>", vowels).replaceAll("[ ,]", "")));
  }

  private static boolean later(List<String> names, String part, String name) {
    return names.indexOf(part) >= names.indexOf(name);
  }
}
