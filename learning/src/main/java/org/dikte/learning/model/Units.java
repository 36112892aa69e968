package org.dikte.learning.model;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;

/** What the entries of a language model are. */
public enum Units {
  /** The words of the text and of the term lists. */
  WORDS,
  /** Those, and the likeliest unseen inflections of all stems as whole words. */
  INFLECTIONS,
  /** Each word as its stem and its ending, by the pack's suffix rules. */
  STEM_ENDING,
  /** Each word as the morphs that Morfessor finds. */
  MORPHS,
  /** Common words whole, others as stem and ending, and morphs for what those cannot spell. */
  HYBRID;

  private static final String SECTION = "language model";

  /** The units that a pack names. One that names none has words. */
  public static Units of(LanguagePack pack) throws InputException {
    List<Sections.Line> lines = pack.sections().lines(SECTION);
    if (lines.isEmpty()) {
      return WORDS;
    }
    List<String> names = Arrays.stream(values()).map(Units::toString).toList();
    int index = names.indexOf(lines.get(0).text());
    if (index < 0) {
      throw lines.get(0).error("there are no such units; choose from: " + String.join(", ", names));
    }
    return values()[index];
  }

  /** The name in packs and on the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
