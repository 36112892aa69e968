package org.dikte.reports.correction;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A text and what correction made of it. Both lists are in the order of the text, and their offsets
 * are those of the original.
 *
 * @param changes those that {@link #text} has; no two overlap
 * @param suggestions those that are left to the reader
 */
public record Correction(String original, List<Change> changes, List<Change> suggestions) {
  public Correction {
    changes = inOrder(changes);
    suggestions = inOrder(suggestions);
  }

  /** The original with the changes made. */
  public String text() {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Change change : changes) {
      text.append(original, done, change.start()).append(change.to());
      done = change.end();
    }
    return text.append(original, done, original.length()).toString();
  }

  /** Takes a change back. It becomes a suggestion. */
  public Correction undo(Change change) {
    List<Change> made = without(changes, change);
    List<Change> suggested = new ArrayList<>(suggestions);
    suggested.add(change);
    return new Correction(original, made, suggested);
  }

  /** Makes a suggested change. Any change to the same characters becomes a suggestion. */
  public Correction accept(Change suggestion) {
    List<Change> suggested = without(suggestions, suggestion);
    List<Change> made = new ArrayList<>(List.of(suggestion));
    for (Change change : changes) {
      (change.overlaps(suggestion) ? suggested : made).add(change);
    }
    return new Correction(original, made, suggested);
  }

  private static List<Change> without(List<Change> changes, Change one) {
    List<Change> others = new ArrayList<>(changes);
    if (!others.remove(one)) {
      throw new IllegalArgumentException("the correction does not list " + one);
    }
    return others;
  }

  private static List<Change> inOrder(List<Change> changes) {
    return changes.stream().sorted(Comparator.comparingInt(Change::start)).toList();
  }
}
