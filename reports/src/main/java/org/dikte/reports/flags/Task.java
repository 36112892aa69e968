package org.dikte.reports.flags;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What one of a flagger's three models judges. */
public enum Task {
  /** The words of a plain text, by a conditional random field. */
  WORDS,
  /** The words of Dikte's own result, by another. */
  HEARD_WORDS,
  /** Whole sentences, by logistic regression. */
  SENTENCES;

  /** The feature sets that it can use. */
  public Set<FeatureSet> possibleSets() {
    Set<FeatureSet> sets = EnumSet.allOf(FeatureSet.class);
    sets.removeIf(set -> set.needsHearing() && this != HEARD_WORDS);
    sets.removeIf(set -> set.isOfSingleWords() && this == SENTENCES);
    return sets;
  }

  /** Those that paid on the tuning sets. */
  public Set<FeatureSet> defaultSets() {
    return switch (this) {
      case WORDS -> {
        Set<FeatureSet> sets = possibleSets();
        sets.removeAll(Set.of(FeatureSet.NMF, FeatureSet.SKIP_GRAM, FeatureSet.SPELLING));
        yield sets;
      }
      case HEARD_WORDS ->
          EnumSet.of(
              FeatureSet.RULE_CLASSES,
              FeatureSet.SPELLING,
              FeatureSet.CONFIDENCE,
              FeatureSet.ACOUSTIC_FIT,
              FeatureSet.SUPPORT);
      case SENTENCES -> possibleSets();
    };
  }

  /** The choices of feature sets to compare, by name: each alone, or all but each; then unions. */
  public Map<String, Set<FeatureSet>> comparisons(boolean leaveOut) {
    Map<String, Set<FeatureSet>> choices = new LinkedHashMap<>();
    for (FeatureSet set : possibleSets()) {
      Set<FeatureSet> chosen = possibleSets();
      chosen.removeIf(other -> (other == set) == leaveOut);
      choices.put((leaveOut ? "all but " : "") + set, chosen);
    }
    choices.put("the paper's", EnumSet.range(FeatureSet.POSITION, FeatureSet.SKIP_GRAM));
    choices.put("all", possibleSets());
    choices.put("default", defaultSets());
    return choices;
  }

  /** Its name on the command line and in files. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
