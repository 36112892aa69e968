package org.dikte.lexicon;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.Sections;

/**
 * An ending that turns one word into another, such as a plural.
 *
 * @param ending the letters at the end of the new word
 * @param replaces the letters that the stem has in their place
 * @param after the phones that the ending may follow; any if empty
 * @param drops the phones that must end the stem, and are taken off
 * @param adds the phones of the ending
 */
record Inflection(
    String ending, String replaces, List<String> after, List<String> drops, List<String> adds) {
  private static final int COLUMNS = 5;

  /** Parses five columns parted by "|", in which a hyphen stands for none. */
  static Inflection parse(Sections.Line line, Set<String> phones) throws InputException {
    List<String> cells =
        Sections.split(line.text(), "|").stream().map(c -> c.equals("-") ? "" : c).toList();
    if (cells.size() != COLUMNS || cells.get(0).isEmpty()) {
      throw line.error("write an ending and four more columns parted by |, with - for none");
    }
    return new Inflection(
        cells.get(0),
        cells.get(1),
        phones(cells.get(2), phones, line),
        phones(cells.get(3), phones, line),
        phones(cells.get(4), phones, line));
  }

  /** The word that one with this ending comes from. */
  String stemOf(String word) {
    return word.substring(0, word.length() - ending.length()) + replaces;
  }

  boolean fits(List<String> stem) {
    int kept = stem.size() - drops.size();
    return kept > 0
        && stem.subList(kept, stem.size()).equals(drops)
        && (after.isEmpty() || after.contains(stem.get(kept - 1)));
  }

  List<String> applyTo(List<String> stem) {
    List<String> phones = new ArrayList<>(stem.subList(0, stem.size() - drops.size()));
    phones.addAll(adds);
    return phones;
  }

  private static List<String> phones(String cell, Set<String> known, Sections.Line line)
      throws InputException {
    List<String> phones = Sections.split(cell, " ");
    for (String phone : phones) {
      if (!known.contains(phone)) {
        throw line.error("phone \"" + phone + "\" is not among the [phones]");
      }
    }
    return phones;
  }
}
