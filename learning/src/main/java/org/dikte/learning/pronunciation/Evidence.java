package org.dikte.learning.pronunciation;

import java.util.List;
import org.dikte.lexicon.variants.ChoiceOptions;
import org.dikte.lexicon.variants.Contest;
import org.dikte.lexicon.variants.Variant;
import org.dikte.lexicon.variants.VariantChooser;
import org.dikte.recognizer.search.SearchOptions;

/**
 * Every candidate's score on every example. Choosing from it needs no more audio.
 *
 * @param contests one for each example, in their order
 */
public record Evidence(List<Contest> contests) {
  /** The variants that save errors, the most useful first. */
  public List<Variant> choose(ChoiceOptions options) {
    return VariantChooser.choose(contests, SearchOptions.DEFAULT.languageWeight(), options);
  }
}
