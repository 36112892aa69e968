package org.dikte.lexicon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;

/**
 * How a word may be said by someone who knows it only from print. Each letter mostly keeps the
 * sound that the lexicon gives it, and may take another that G2P finds plausible there.
 *
 * <p>G2P has learned these very words, so its odds are flattened a good deal. Like G2P, this reads
 * a word from its end.
 */
final class Readings {
  private static final double NGRAM_POWER = 0.18;
  private static final double NETWORK_POWER = 0.26;
  private static final double LEAST_NETWORK_PROBABILITY = 1e-6;

  /** The odds on the lexicon's sound. One slip shifts the stress, and makes the next likelier. */
  private static final double LOYALTY = 10;

  private static final double LOYALTY_AFTER_SLIP = 2;
  private static final double LEAST_SHARE = 1e-3;

  private final Graphones graphones;
  private final NgramModel ngram;
  private final Network network;

  /** A reading of the letters so far, as a chain that ends at the word's last letter. */
  private record Path(int graphone, Optional<Path> before, boolean slipped, double probability) {}

  Readings(BeamSearch model) {
    this.graphones = model.graphones();
    this.ngram = model.ngram();
    this.network = model.network();
  }

  /** The likeliest readings, with their probabilities. The usual one is mostly among them. */
  List<Pronunciation> of(int[] letters, List<String> usualPhones, int count) {
    Optional<int[]> aligned = align(letters, usualPhones);
    if (aligned.isEmpty()) {
      return List.of();
    }
    int[] usual = aligned.get();
    Network.Pass pass = network.new Pass();
    List<Path> beam = List.of(new Path(-1, Optional.empty(), false, 1));
    for (int at = 0, state = ngram.startState(); at < letters.length; at++) {
      pass.predict(letters, usual, at);
      beam = extend(beam, odds(letters[at], state, pass), letters[at], usual[at], count);
      state = NgramModel.nextState(step(state, usual[at]));
    }
    Map<List<String>, Double> readings = new LinkedHashMap<>();
    beam.forEach(path -> readings.merge(phones(path), path.probability, Double::sum));
    readings.remove(List.of());
    return readings.entrySet().stream()
        .map(reading -> new Pronunciation(reading.getKey(), Math.min(1, reading.getValue())))
        .toList();
  }

  private double[] odds(int letter, int state, Network.Pass pass) {
    int first = graphones.first(letter);
    double[] odds = new double[graphones.first(letter + 1) - first];
    for (int i = 0; i < odds.length; i++) {
      double byNetwork = Math.max(LEAST_NETWORK_PROBABILITY, pass.probability(first + i));
      odds[i] =
          Math.pow(10, NGRAM_POWER * NgramModel.log10Probability(step(state, first + i)))
              * Math.pow(byNetwork, NETWORK_POWER);
    }
    return odds;
  }

  private List<Path> extend(List<Path> beam, double[] odds, int letter, int usual, int width) {
    int first = graphones.first(letter);
    double others = Arrays.stream(odds).sum() - odds[usual - first];
    List<Path> longer = new ArrayList<>();
    for (Path path : beam) {
      double loyal = odds[usual - first] * (path.slipped ? LOYALTY_AFTER_SLIP : LOYALTY);
      for (int id = first; id < first + odds.length; id++) {
        double share = (id == usual ? loyal : odds[id - first]) / (loyal + others);
        if (share > LEAST_SHARE) {
          longer.add(
              new Path(
                  id, Optional.of(path), path.slipped || id != usual, path.probability * share));
        }
      }
    }
    longer.sort(Comparator.comparingDouble(path -> -path.probability));
    return longer.subList(0, Math.min(width, longer.size()));
  }

  private List<String> phones(Path last) {
    List<String> phones = new ArrayList<>();
    for (Path path = last; path.before.isPresent(); path = path.before.get()) {
      phones.addAll(graphones.phones(path.graphone));
    }
    return phones;
  }

  /** The graphones that spell these letters with these phones, if there are any. */
  private Optional<int[]> align(int[] letters, List<String> phones) {
    // By the number of phones that are still to be said.
    Map<Integer, BeamSearch.Path> paths =
        Map.of(phones.size(), new BeamSearch.Path(new int[0], ngram.startState(), 0));
    for (int letter : letters) {
      Map<Integer, BeamSearch.Path> longer = new LinkedHashMap<>();
      for (int id = graphones.first(letter); id < graphones.first(letter + 1); id++) {
        List<String> said = graphones.phones(id);
        for (Map.Entry<Integer, BeamSearch.Path> entry : paths.entrySet()) {
          int left = entry.getKey() - said.size();
          if (left >= 0 && phones.subList(left, entry.getKey()).equals(said)) {
            longer.merge(
                left,
                followed(entry.getValue(), id),
                (one, other) -> one.log10Score() >= other.log10Score() ? one : other);
          }
        }
      }
      paths = longer;
    }
    return Optional.ofNullable(paths.get(0)).map(BeamSearch.Path::ids);
  }

  private BeamSearch.Path followed(BeamSearch.Path path, int graphone) {
    int[] ids = Arrays.copyOf(path.ids(), path.ids().length + 1);
    ids[ids.length - 1] = graphone;
    long step = step(path.state(), graphone);
    return new BeamSearch.Path(
        ids, NgramModel.nextState(step), path.log10Score() + NgramModel.log10Probability(step));
  }

  private long step(int state, int graphone) {
    return ngram.step(state, Vocabulary.FIRST_WORD + graphone);
  }
}
