package org.dikte.lexicon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;

/**
 * Finds which letters of each word make which of its phones, by expectation maximisation of the
 * lexicon's likelihood (Jiampojamarn, Kondrak and Sherif, 2007).
 *
 * <p>A letter takes a run of up to two phones. Several letters make one phone by all but one being
 * silent, which the n-gram's context then ties together.
 */
final class Aligner {
  private static final int MAX_RUN = 2;
  private static final int RUNS = MAX_RUN + 1;
  private static final int ITERATIONS = 8;

  /** Makes the earlier letter win a tie, as in "ll", which rounding would settle at random. */
  private static final double TIE_BREAK = 1 + 1e-9;

  /**
   * A word and one pronunciation, as ids.
   *
   * @param runs at {@code end * RUNS + length}, the run of phones of that length ending there
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
  private record Entry(int[] letters, int[] runs) {
    int width() {
      return runs.length / RUNS;
    }
  }

  private final Ids<Integer> letters = new Ids<>();
  private final Ids<List<String>> runs = new Ids<>();
  private final List<Entry> entries = new ArrayList<>();

  /** The probability of a run given a letter, as [letter][run]. */
  private double[][] probability;

  private Aligner(Lexicon lexicon) {
    for (String word : lexicon.words().stream().sorted().toList()) {
      int length = word.codePointCount(0, word.length());
      for (Pronunciation said : lexicon.pronunciations(word)) {
        if (length <= G2p.MAX_LETTERS && said.phones().size() <= MAX_RUN * length) {
          entries.add(entry(word, said.phones()));
        }
      }
    }
    // Starting with a liking for one phone a letter keeps a small lexicon from odd optima.
    probability = new double[letters.values.size()][runs.values.size()];
    for (double[] row : probability) {
      Arrays.setAll(row, run -> runs.values.get(run).size() == 1 ? 1 : 0.1);
    }
  }

  /** The graphones of each entry. Entries with too many phones, such as "www", are left out. */
  static List<List<Graphone>> align(Lexicon lexicon) {
    var aligner = new Aligner(lexicon);
    for (int i = 0; i < ITERATIONS; i++) {
      aligner.reestimate();
    }
    Map<Graphone, Graphone> shared = new HashMap<>();
    return aligner.entries.stream().map(entry -> aligner.bestPath(entry, shared)).toList();
  }

  private Entry entry(String word, List<String> phones) {
    int[] ending = new int[(phones.size() + 1) * RUNS];
    for (int end = 0; end <= phones.size(); end++) {
      for (int length = 0; length <= Math.min(MAX_RUN, end); length++) {
        ending[end * RUNS + length] = runs.of(phones.subList(end - length, end));
      }
    }
    return new Entry(word.codePoints().map(letters::of).toArray(), ending);
  }

  private void reestimate() {
    double[][] counts = new double[letters.values.size()][runs.values.size()];
    entries.forEach(entry -> count(entry, counts));
    for (double[] row : counts) {
      double total = Arrays.stream(row).sum();
      Arrays.setAll(row, run -> row[run] / total);
    }
    probability = counts;
  }

  /** Grids hold, at {@code i * width + j}, the paths that pair i letters with j phones. */
  private double[] forward(Entry entry) {
    int width = entry.width();
    double[] grid = new double[(entry.letters.length + 1) * width];
    grid[0] = 1;
    for (int i = 0; i < entry.letters.length; i++) {
      double[] row = probability[entry.letters[i]];
      for (int j = 0; j < width; j++) {
        double sum = 0;
        for (int length = 0; length <= Math.min(MAX_RUN, j); length++) {
          sum += grid[i * width + j - length] * row[entry.runs[j * RUNS + length]];
        }
        grid[(i + 1) * width + j] = sum;
      }
    }
    return grid;
  }

  /** Adds the posterior of each graphone of the entry to its count, on the backward pass. */
  private void count(Entry entry, double[][] counts) {
    int width = entry.width();
    double[] forward = forward(entry);
    double[] backward = new double[forward.length];
    backward[forward.length - 1] = 1 / Math.max(forward[forward.length - 1], Double.MIN_NORMAL);
    for (int i = entry.letters.length - 1; i >= 0; i--) {
      double[] row = probability[entry.letters[i]];
      double[] rowCounts = counts[entry.letters[i]];
      for (int j = 0; j < width; j++) {
        double after = backward[(i + 1) * width + j];
        for (int length = 0; after > 0 && length <= Math.min(MAX_RUN, j); length++) {
          int run = entry.runs[j * RUNS + length];
          int from = i * width + j - length;
          backward[from] += after * row[run];
          rowCounts[run] += after * row[run] * forward[from];
        }
      }
    }
  }

  private List<Graphone> bestPath(Entry entry, Map<Graphone, Graphone> shared) {
    int width = entry.width();
    double[] best = new double[(entry.letters.length + 1) * width];
    int[] lastRun = new int[best.length];
    best[0] = 1;
    for (int i = 0; i < entry.letters.length; i++) {
      double[] row = probability[entry.letters[i]];
      for (int j = 0; j < width; j++) {
        int to = (i + 1) * width + j;
        for (int length = 0; length <= Math.min(MAX_RUN, j); length++) {
          double score = best[i * width + j - length] * row[entry.runs[j * RUNS + length]];
          if (score > best[to] * TIE_BREAK) {
            best[to] = score;
            lastRun[to] = length;
          }
        }
      }
    }
    Graphone[] path = new Graphone[entry.letters.length];
    int j = width - 1;
    for (int i = path.length - 1; i >= 0; i--) {
      int length = lastRun[(i + 1) * width + j];
      var graphone =
          new Graphone(
              letters.values.get(entry.letters[i]), runs.values.get(entry.runs[j * RUNS + length]));
      path[i] = Objects.requireNonNullElse(shared.putIfAbsent(graphone, graphone), graphone);
      j -= length;
    }
    return List.of(path);
  }

  /** Numbers values in the order in which they are first seen. */
  private static final class Ids<T> {
    private final Map<T, Integer> ids = new HashMap<>();
    private final List<T> values = new ArrayList<>();

    int of(T value) {
      Integer id = ids.get(value);
      if (id == null) {
        id = values.size();
        ids.put(value, id);
        values.add(value);
      }
      return id;
    }
  }
}
