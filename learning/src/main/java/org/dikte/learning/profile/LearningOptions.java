package org.dikte.learning.profile;

import java.util.List;
import java.util.Set;
import org.dikte.corpora.manifest.Recording;

/**
 * How a profile is learned.
 *
 * @param parts what the profile is to hold. If it held others, it is learned again.
 * @param heldOut recordings to check the profile on; if none, some of the new ones are set aside
 * @param force whether to keep the new profile without any check
 */
public record LearningOptions(Set<Part> parts, List<Recording> heldOut, boolean force) {
  public static final LearningOptions DEFAULT =
      new LearningOptions(Set.of(Part.values()), List.of(), false);

  public LearningOptions {
    parts = Set.copyOf(parts);
    heldOut = List.copyOf(heldOut);
  }
}
