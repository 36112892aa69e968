package org.dikte.lexicon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;

/**
 * Finds the likeliest graphone paths for some letters, a letter at a time, by the joint n-gram and
 * a network together. The n-gram's words are the graphones, in the same order.
 */
record BeamSearch(Graphones graphones, NgramModel ngram, Network network) {
  // With the rescoring weight, these make the best path's posterior match how often it is right.
  private static final double NGRAM_WEIGHT = 0.45;
  private static final double NETWORK_WEIGHT = 0.25;

  /** Graphones that the network finds less likely than this are not tried. */
  private static final float MIN_PROBABILITY = 1e-5f;

  /** Paths that fall further than this behind the best, in log10, are dropped. */
  private static final double LOG10_BEAM = 3;

  /**
   * The graphones chosen so far.
   *
   * @param ids as long as the word, and filled from the start
   * @param state the n-gram's state after them
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Path(int[] ids, int state, double log10Score) {}

  /** At most {@code width} whole paths. */
  List<Path> search(int[] letters, int width) {
    Network.Pass pass = network.new Pass();
    List<Path> beam = List.of(new Path(new int[letters.length], ngram.startState(), 0));
    for (int at = 0; at < letters.length; at++) {
      List<Path> longer = new ArrayList<>();
      for (Path path : beam) {
        pass.predict(letters, path.ids, at);
        extend(path, letters[at], at, pass, longer);
      }
      beam = prune(longer, width);
    }
    return beam.stream().map(this::finish).toList();
  }

  private void extend(Path path, int letter, int at, Network.Pass pass, List<Path> longer) {
    for (int id = graphones.first(letter); id < graphones.first(letter + 1); id++) {
      if (pass.probability(id) >= MIN_PROBABILITY) {
        long step = ngram.step(path.state, Vocabulary.FIRST_WORD + id);
        double gain =
            NGRAM_WEIGHT * NgramModel.log10Probability(step)
                + NETWORK_WEIGHT * Math.log10(pass.probability(id));
        int[] ids = path.ids.clone();
        ids[at] = id;
        longer.add(new Path(ids, NgramModel.nextState(step), path.log10Score + gain));
      }
    }
  }

  private static List<Path> prune(List<Path> paths, int width) {
    double floor = paths.stream().mapToDouble(Path::log10Score).max().orElse(0) - LOG10_BEAM;
    return paths.stream()
        .filter(path -> path.log10Score >= floor)
        .sorted(Comparator.comparingDouble(Path::log10Score).reversed())
        .limit(width)
        .toList();
  }

  private Path finish(Path path) {
    long step = ngram.step(path.state, Vocabulary.END);
    double gain = NGRAM_WEIGHT * NgramModel.log10Probability(step);
    return new Path(path.ids, NgramModel.nextState(step), path.log10Score + gain);
  }
}
