package org.dikte.reports.proofreading.sounds;

import static org.dikte.reports.proofreading.sounds.PhoneAlignment.NOTHING;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dikte.corpora.io.InputException;
import org.dikte.reports.proofreading.Mistake;
import org.dikte.reports.proofreading.Sample;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.Weights;

/**
 * How recognizers confuse phones inside the words that they get wrong (Ristad and Yianilos, 1998).
 * A score is the log of how much likelier a phone is to be heard for the meant one than by chance.
 * Immutable.
 */
public final class Channel {
  private static final String FILE = "confusions.tsv";

  // Counts that each meant phone is granted before any are seen.
  private static final double PRIOR_SAME = 30;
  private static final double PRIOR_SIMILAR = 1.5;
  private static final double PRIOR_UNLIKE = 0.08;
  private static final double PRIOR_LOST = 3;
  private static final double PRIOR_ADDED = 3;

  private static final int PASSES = 2;
  private static final int LONGEST_MISTAKE = 12;

  private final TextModel model;
  private final Likeness likeness;

  /** By the names of the meant and the heard phone, with a hyphen for none. */
  private final Weights counts;

  /** By meant and then by heard phone, each plus one, so that {@code NOTHING} comes first. */
  private final float[][] scores;

  private Channel(TextModel model, Likeness likeness, Weights counts) {
    this.model = model;
    this.likeness = likeness;
    this.counts = counts;
    int size = model.phones().size() + 1;
    double[][] smoothed = new double[size][size];
    double[] byMeant = new double[size];
    double[] byHeard = new double[size];
    double total = 0;
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        double count = counts.get(name(row - 1, column - 1)) + prior(row - 1, column - 1);
        smoothed[row][column] = count;
        byMeant[row] += count;
        byHeard[column] += count;
        total += count;
      }
    }
    scores = new float[size][size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        double chance = column == 0 ? 1 : byHeard[column] / (total - byHeard[0]);
        double probability = smoothed[row][column] / (row == 0 ? total : byMeant[row]);
        scores[row][column] = (float) Math.log(probability / chance);
      }
    }
  }

  /** Knows only the pack's groups of similar sounds. */
  public static Channel untrained(TextModel model) throws IOException {
    return new Channel(model, new Likeness(model), new Weights(Map.of()));
  }

  public static Channel read(Path folder, TextModel model) throws IOException {
    Path file = folder.resolve(FILE);
    Weights counts = Weights.read(file);
    if (counts.asMap().values().stream().anyMatch(count -> count < 0)) {
      throw new InputException(file, "a count is negative; train again");
    }
    return new Channel(model, new Likeness(model), counts);
  }

  public void write(Path folder) throws IOException {
    counts.write(folder.resolve(FILE));
  }

  /** This channel with the confusions of some real pairs added, by Viterbi training. */
  public Channel learn(List<Sample> samples) {
    Channel learned = this;
    for (int pass = 0; pass < PASSES; pass++) {
      Map<String, Double> seen = counts.toEditable();
      for (Sample sample : samples) {
        learned.count(sample.transcript().spoken(), sample.reference().spoken(), seen);
      }
      learned = new Channel(model, likeness, new Weights(seen));
    }
    return learned;
  }

  /** A mistake that sounds no more like its reference than chance is rewording, and is skipped. */
  private void count(List<String> transcript, List<String> reference, Map<String, Double> seen) {
    for (Mistake mistake : Mistake.between(transcript, reference)) {
      List<String> heard = transcript.subList(mistake.from(), mistake.to());
      List<String> meant = reference.subList(mistake.referenceFrom(), mistake.referenceTo());
      if (Math.max(heard.size(), meant.size()) <= LONGEST_MISTAKE) {
        List<PhoneAlignment.Link> links = align(model.phonesOf(meant), model.phonesOf(heard));
        if (links.stream().mapToDouble(PhoneAlignment.Link::cost).sum() < 0) {
          links.forEach(link -> seen.merge(name(link.meant(), link.heard()), 1.0, Double::sum));
        }
      }
    }
  }

  private List<PhoneAlignment.Link> align(int[] meant, int[] heard) {
    return PhoneAlignment.of(meant, heard, (one, other) -> -score(one, other));
  }

  public Likeness likeness() {
    return likeness;
  }

  /** Either phone may be {@link PhoneAlignment#NOTHING}. */
  public float score(int meant, int heard) {
    return scores[meant + 1][heard + 1];
  }

  /** The score of hearing some phones just as they were meant. */
  public double scoreOfSame(int[] phones) {
    double sum = 0;
    for (int phone : phones) {
      sum += score(phone, phone);
    }
    return sum;
  }

  private double prior(int meant, int heard) {
    if (meant == NOTHING || heard == NOTHING) {
      return meant == NOTHING ? PRIOR_ADDED : PRIOR_LOST;
    }
    if (meant == heard) {
      return PRIOR_SAME;
    }
    return likeness.of(meant, heard) < 1 ? PRIOR_SIMILAR : PRIOR_UNLIKE;
  }

  private String name(int meant, int heard) {
    List<String> phones = model.phones();
    return (meant == NOTHING ? "-" : phones.get(meant))
        + " "
        + (heard == NOTHING ? "-" : phones.get(heard));
  }
}
