package org.dikte.lm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Random;

/**
 * Where speakers say "um", learned from verbatim text, so that finished text can be conditioned
 * with filled pauses before a model is trained on it (Savova, Schonwetter and Pakhomov, 2000).
 *
 * <p>Between two words comes one of the pauses, or none. The odds of each are its rate after the
 * word before, times a factor for the word after: how much more often it came there than the words
 * before would predict. The start and the end of a sentence count as words, and a word that the
 * verbatim text rarely has backs off to the overall rates. Immutable.
 */
public final class FilledPauses {
  /** Each word is granted this many occurrences at the overall rates. */
  private static final double PSEUDO_COUNT = 30;

  private static final int NO_PAUSE = 0;

  /** A place between two words. Outcome i + 1 is a run of pauses that begins with pause i. */
  private record Place(int previous, int next, int outcome, int repeats) {}

  private final Vocabulary vocabulary;
  private final List<String> pauses;
  private final double[] rates;
  private final double repeatRate;
  // By word id, and then by outcome.
  private final double[][] ratesAfter;
  private final double[][] factorsBefore;

  private FilledPauses(Corpus verbatim, List<String> pauses) {
    this.pauses = pauses;
    vocabulary = verbatim.vocabulary();
    List<Place> places = places(verbatim, pauses);
    rates = new double[pauses.size() + 1];
    rates[NO_PAUSE] = 1.0 / (places.size() + 1);
    places.forEach(place -> rates[place.outcome] += 1.0 / (places.size() + 1));
    double repeats = places.stream().mapToDouble(Place::repeats).sum();
    double runs = places.stream().filter(place -> place.outcome != NO_PAUSE).count();
    repeatRate = repeats / (repeats + runs + 1);

    ratesAfter = pseudoCounts();
    places.stream()
        .filter(place -> place.previous != Vocabulary.UNKNOWN)
        .forEach(place -> ratesAfter[place.previous][place.outcome]++);
    Arrays.stream(ratesAfter).forEach(FilledPauses::normalize);
    factorsBefore = factorsBefore(places);
  }

  /** Learns the rates of some pauses, such as "um" and "uh", from text as it was spoken. */
  public static FilledPauses learn(Corpus verbatim, Collection<String> pauses) {
    return new FilledPauses(verbatim, pauses.stream().distinct().sorted().toList());
  }

  private static List<Place> places(Corpus verbatim, List<String> pauses) {
    int[] outcomes = new int[verbatim.vocabulary().size()];
    Arrays.setAll(outcomes, id -> pauses.indexOf(verbatim.vocabulary().word(id)) + 1);
    List<Place> places = new ArrayList<>();
    for (int i = 0; i < verbatim.sentenceCount(); i++) {
      int[] words = verbatim.ids(i);
      int previous = 0;
      for (int next = 1; next < words.length; next++) {
        if (outcomes[words[next]] == NO_PAUSE) {
          int repeats = Math.max(0, next - previous - 2);
          places.add(
              new Place(words[previous], words[next], outcomes[words[previous + 1]], repeats));
          previous = next;
        }
      }
    }
    return places;
  }

  private double[][] pseudoCounts() {
    double[][] counts = new double[vocabulary.size()][];
    Arrays.setAll(counts, word -> Arrays.stream(rates).map(rate -> rate * PSEUDO_COUNT).toArray());
    return counts;
  }

  private double[][] factorsBefore(List<Place> places) {
    double[][] seen = pseudoCounts();
    double[][] predicted = pseudoCounts();
    for (Place place : places) {
      if (place.next != Vocabulary.UNKNOWN) {
        seen[place.next][place.outcome]++;
        double[] sums = predicted[place.next];
        Arrays.setAll(sums, outcome -> sums[outcome] + ratesAfter[place.previous][outcome]);
      }
    }
    for (int word = 0; word < seen.length; word++) {
      for (int outcome = 0; outcome < rates.length; outcome++) {
        seen[word][outcome] /= rates[outcome] == 0 ? 1 : predicted[word][outcome];
      }
    }
    return seen;
  }

  /** The overall probability of a pause between two words. */
  public double rate() {
    return Arrays.stream(rates).skip(1).sum();
  }

  /** The probability of a pause between two words, which may be {@code <s>} and {@code </s>}. */
  public double rate(String previous, String next) {
    return 1 - probabilities(vocabulary.id(previous), vocabulary.id(next))[NO_PAUSE];
  }

  /** Inserts pauses at random. The same seed gives the same text. */
  public Corpus condition(Corpus finished, long seed) {
    var random = new Random(seed);
    int[] ids = finished.vocabulary().idsIn(vocabulary);
    var conditioned = new Corpus.Builder();
    for (int i = 0; i < finished.sentenceCount(); i++) {
      int[] sentence = finished.ids(i);
      int last = sentence.length - 1;
      List<String> words = new ArrayList<>();
      for (int position = 1; position <= last; position++) {
        addPauses(
            words, probabilities(ids[sentence[position - 1]], ids[sentence[position]]), random);
        if (position < last) {
          words.add(finished.vocabulary().word(sentence[position]));
        }
      }
      conditioned.addFragment(
          words, sentence[0] == Vocabulary.START, sentence[last] == Vocabulary.END);
    }
    return conditioned.build();
  }

  private void addPauses(List<String> words, double[] probabilities, Random random) {
    double draw = random.nextDouble();
    while (draw >= probabilities[NO_PAUSE]) {
      int outcome = NO_PAUSE;
      while (outcome < pauses.size() && draw >= probabilities[outcome]) {
        draw -= probabilities[outcome++];
      }
      words.add(pauses.get(outcome - 1));
      draw = random.nextDouble() < repeatRate ? random.nextDouble(probabilities[NO_PAUSE], 1) : 0;
    }
  }

  private double[] probabilities(int previous, int next) {
    double[] odds = new double[rates.length];
    Arrays.setAll(odds, outcome -> ratesAfter[previous][outcome] * factorsBefore[next][outcome]);
    normalize(odds);
    return odds;
  }

  private static void normalize(double[] values) {
    double sum = Arrays.stream(values).sum();
    Arrays.setAll(values, i -> values[i] / sum);
  }
}
