package org.dikte.recognizer.lattice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.dikte.lm.Subwords;
import org.dikte.recognizer.lattice.WordGraph.Step;
import org.dikte.recognizer.search.Lattice;

/** A word on a path: one step, or in a model of {@linkplain Subwords sub-word units} several. */
public record JoinedWord(String text, List<Step> steps) {
  /** The words of a path, given the text of each unit. */
  public static List<JoinedWord> along(List<Step> path, IntFunction<String> units) {
    List<JoinedWord> words = new ArrayList<>();
    int first = 0;
    for (int next = 1; next <= path.size(); next++) {
      if (next == path.size() || !Subwords.continues(units.apply(path.get(next).edge().word()))) {
        StringBuilder text = new StringBuilder();
        for (Step step : path.subList(first, next)) {
          text.append(Subwords.letters(units.apply(step.edge().word())));
        }
        words.add(new JoinedWord(text.toString(), path.subList(first, next)));
        first = next;
      }
    }
    return words;
  }

  /** Its first frame. */
  public int start() {
    return steps.get(0).edge().start();
  }

  /** The frame after its last. */
  public int end() {
    return steps.get(steps.size() - 1).edge().end();
  }

  /** The id of the mark that was meant before it, or {@link HiddenMarks#NONE}. */
  public int markBefore() {
    return steps.get(0).markBefore();
  }

  /** The {@linkplain Lattice#fit fit} of its frames in the lattice that it came from. */
  public double fit(Lattice lattice) {
    double nats = 0;
    int frames = 0;
    for (Step step : steps) {
      int length = step.edge().end() - step.edge().start();
      nats += length * lattice.fit(step.edge());
      frames += length;
    }
    return nats / frames;
  }
}
