package org.dikte.learning.profile;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.dikte.lexicon.variants.Variant;

/**
 * What a run of learning did.
 *
 * @param recordings how many it learned from, or would have
 * @param known how many the profile had already
 * @param failed how many could not be used
 * @param variants the pronunciations that were added to the variants file
 * @param newWords the words that were added to it
 */
public record Learned(
    Verdict verdict,
    int recordings,
    Duration audio,
    int known,
    int failed,
    List<Check> checks,
    List<Variant> variants,
    List<String> newWords,
    Path variantsFile) {

  /** What became of the profile. */
  public enum Verdict {
    UPDATED,
    NOTHING_NEW,
    /** The new profile was worse, so the old one stands. */
    KEPT_OLD
  }
}
