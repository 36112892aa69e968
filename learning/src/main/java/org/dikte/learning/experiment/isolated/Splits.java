package org.dikte.learning.experiment.isolated;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.dikte.corpora.io.InputException;

/**
 * Who is tested in each run. The units are speakers, or recordings where there is one speaker.
 *
 * @param tested for each run, the units that it does not learn from
 */
public record Splits(boolean bySpeaker, List<Set<String>> tested) {
  /** A split is drawn again if a run has it already, unless that keeps happening. */
  private static final int MAX_DRAWS = 100;

  /** Draws the splits. They do not depend on the order of the takes. */
  static Splits draw(List<Take> takes, Design design) throws InputException {
    Splits splits = new Splits(takes.stream().map(Take::speaker).distinct().count() > 1, List.of());
    List<String> units =
        new ArrayList<>(takes.stream().map(splits::unit).distinct().sorted().toList());
    if (units.size() < 2) {
      throw new InputException("the experiment needs two recordings at least that can be read");
    }
    long share = Math.round(units.size() * design.learningShare());
    int learning = (int) Math.max(1, Math.min(units.size() - 1, share));
    Random random = new Random(design.seed());
    List<Set<String>> tested = new ArrayList<>();
    for (int draws = 1; tested.size() < design.runs(); draws++) {
      Collections.shuffle(units, random);
      Set<String> heldOut = new TreeSet<>(units.subList(learning, units.size()));
      if (!tested.contains(heldOut) || draws == MAX_DRAWS) {
        tested.add(Collections.unmodifiableSet(heldOut));
        draws = 0;
      }
    }
    return new Splits(splits.bySpeaker, List.copyOf(tested));
  }

  /** What the units are, in the singular. */
  public String noun() {
    return bySpeaker ? "speaker" : "recording";
  }

  String unit(Take take) {
    return bySpeaker ? take.speaker() : take.id();
  }

  boolean tests(int run, Take take) {
    return tested.get(run).contains(unit(take));
  }
}
