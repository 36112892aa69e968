package org.dikte.reports.proofreading.sounds;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.dikte.lm.Vocabulary;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.sounds.Search.Arc;
import org.dikte.reports.proofreading.sounds.Search.Node;

/**
 * Draws whole readings from a search's graph, each as often as it is likely, and cuts them into
 * edits wherever a word ends with a token. The draws are seeded, so a text has one result.
 */
final class Readings {
  private static final int DRAWS = 100;
  private static final long SEED = 1;

  /** The ids that a reading has between two tokens. */
  private record Key(int from, int to, IntArrayList ids) {}

  private static final class Totals {
    int count;
    double sound;
    double fit;
    double fitAfter;
  }

  private final Passage passage;
  private final TextModel model;
  private final SplittableRandom random = new SplittableRandom(SEED);
  private final Map<Key, Totals> totals = new LinkedHashMap<>();

  private Readings(Passage passage) {
    this.passage = passage;
    this.model = passage.soundAlikes.model();
  }

  static List<Edit> edits(Passage passage, Node end) {
    Readings readings = new Readings(passage);
    for (int draw = 0; draw < DRAWS; draw++) {
      readings.tally(readings.draw(end));
    }
    List<Edit> edits = new ArrayList<>();
    readings.totals.forEach((key, total) -> readings.addEdit(key, total, edits));
    edits.sort(Comparator.comparingInt(Edit::from));
    return edits;
  }

  /** The arcs of one path that bear words, in order. */
  private List<Arc> draw(Node end) {
    List<Arc> path = new ArrayList<>();
    for (Node node = end; !node.arcs.isEmpty(); ) {
      double left = random.nextDouble();
      Arc chosen = node.arcs.get(0);
      for (int i = 0; i < node.arcs.size() && left >= 0; i++) {
        chosen = node.arcs.get(i);
        left -= Math.exp(chosen.score() - node.score);
      }
      if (chosen.word() != Search.GAP) {
        path.add(chosen);
      }
      node = chosen.from();
    }
    Collections.reverse(path);
    return path;
  }

  private void tally(List<Arc> path) {
    int first = 0;
    for (int next = 1; next <= path.size(); next++) {
      int place = next < path.size() ? path.get(next).from().place : passage.end();
      if (next == path.size() || startsAfresh(path.get(next))) {
        if (next - first > 1 || path.get(first).word() != Search.KEEP) {
          double fitAfter = next < path.size() ? path.get(next).fit() : 0;
          tally(path.subList(first, next), place, fitAfter);
        }
        first = next;
      }
    }
  }

  private boolean startsAfresh(Arc arc) {
    return passage.tokenAt(arc.from().place) != Passage.INSIDE
        && (arc.word() == Search.KEEP || !model.continuesWord(arc.word()));
  }

  private void tally(List<Arc> arcs, int end, double fitAfter) {
    IntArrayList ids = new IntArrayList();
    for (Arc arc : arcs) {
      int[] own =
          arc.word() == Search.KEEP
              ? passage.fluency.ids(passage.tokenAt(arc.from().place))
              : new int[] {arc.word()};
      ids.addElements(ids.size(), own);
    }
    int start = arcs.get(0).from().place;
    Key key = new Key(passage.tokenAt(start), passage.tokenAt(end), ids);
    Totals total = totals.computeIfAbsent(key, any -> new Totals());
    total.count++;
    total.fitAfter += fitAfter;
    for (Arc arc : arcs) {
      total.sound += arc.sound();
      total.fit += arc.fit();
    }
  }

  /** A reading that only spells the tokens in other units is no edit. */
  private void addEdit(Key key, Totals total, List<Edit> edits) {
    if (key.ids.contains(Vocabulary.UNKNOWN) || !passage.canChange(key.from, key.to)) {
      return;
    }
    List<String> words = model.words(key.ids.toIntArray());
    if (!words.equals(passage.manuscript.spoken(key.from, key.to))) {
      double same = passage.scoreOfSame(passage.start(key.from), passage.start(key.to));
      edits.add(
          new Edit(
              key.from,
              key.to,
              List.copyOf(words),
              total.count / (double) DRAWS,
              total.sound / total.count - same,
              total.fit / total.count,
              total.fitAfter / total.count));
    }
  }
}
