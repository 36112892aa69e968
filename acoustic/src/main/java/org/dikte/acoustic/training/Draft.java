package org.dikte.acoustic.training;

import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.adaptation.Moments;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.SenoneMixture;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;

/**
 * A continuous model in training. Each phone has three states without skips, and all senones have
 * equally many Gaussians, as Sphinx's files require. It is immutable and shared by threads.
 */
public final class Draft {
  /**
   * No variance falls below a share of that of all speech. Ten minutes show little of how a sound
   * can vary, so the share is high up to there, and then falls with the square of the amount.
   */
  private static final double HIGHEST_FLOOR = 0.3;

  private static final double LOWEST_FLOOR = 0.02;
  private static final double LITTLE_FRAMES = 60_000;

  /** Keeps the floor above zero, and above that of the decoders, whatever the audio. */
  private static final float LEAST_VARIANCE = 1e-3f;

  private static final float FIRST_STAY = 0.7f;

  /** The halves of a split Gaussian move this many standard deviations each. */
  private static final double SPLIT_DEVIATIONS = 0.2;

  final PhoneSet phones;
  final Tying tying;
  final List<SenoneMixture> senones;

  /** For each senone, the monophone state that it is a kind of. */
  final int[] parents;

  /** For each monophone state, the probability of staying in it for another frame. */
  final float[] stays;

  /** For each monophone state, what its senones fall back on where they hear little. */
  final List<Gaussian> priors;

  final float[] varianceFloor;

  Draft(
      PhoneSet phones,
      Tying tying,
      List<SenoneMixture> senones,
      int[] parents,
      float[] stays,
      List<Gaussian> priors,
      float[] varianceFloor) {
    this.phones = phones;
    this.tying = tying;
    this.senones = List.copyOf(senones);
    this.parents = parents;
    this.stays = stays;
    this.priors = List.copyOf(priors);
    this.varianceFloor = varianceFloor;
  }

  /** Monophones whose states are all the one Gaussian of this speech. */
  public static Draft flat(PhoneSet phones, List<Speech> speech) {
    Cluster all = new Cluster();
    float[] frame = new float[DIMENSIONS];
    for (Speech recording : speech) {
      Moments moments = new Moments(1, DIMENSIONS);
      for (int t = 0; t < recording.frameCount(); t++) {
        recording.copyFrame(t, frame);
        moments.add(0, 1, frame, 0);
      }
      all.add(Cluster.of(moments, 0));
    }
    Gaussian heard = all.gaussian();
    double scarcity = Math.min(1, LITTLE_FRAMES / all.count());
    float share = (float) Math.max(LOWEST_FLOOR, HIGHEST_FLOOR * scarcity * scarcity);
    float[] variance = new float[DIMENSIONS];
    float[] floor = new float[DIMENSIONS];
    for (int d = 0; d < DIMENSIONS; d++) {
      floor[d] = Math.max(LEAST_VARIANCE, share * heard.variance(d));
      variance[d] = Math.max(floor[d], heard.variance(d));
    }
    int states = phones.size() * Hmms.STATES;
    return monophones(phones, Collections.nCopies(states, heard.withVariance(variance)), floor);
  }

  static Draft monophones(PhoneSet phones, List<Gaussian> states, float[] varianceFloor) {
    int[] parents = new int[states.size()];
    Arrays.setAll(parents, state -> state);
    float[] stays = new float[states.size()];
    Arrays.fill(stays, FIRST_STAY);
    List<SenoneMixture> senones =
        states.stream().map(state -> new SenoneMixture(List.of(state))).toList();
    return new Draft(phones, Tying.none(), senones, parents, stays, states, varianceFloor);
  }

  public PhoneSet phones() {
    return phones;
  }

  public int senoneCount() {
    return senones.size();
  }

  public int gaussiansPerSenone() {
    return senones.get(0).size();
  }

  /** This model with the heaviest Gaussians of each senone split in two, until it has so many. */
  public Draft split(int gaussians) {
    List<SenoneMixture> larger = new ArrayList<>();
    for (SenoneMixture senone : senones) {
      List<Gaussian> mixture = new ArrayList<>(senone.gaussians());
      while (mixture.size() < gaussians) {
        Gaussian heaviest = Collections.max(mixture, Comparator.comparingDouble(Gaussian::weight));
        mixture.set(mixture.indexOf(heaviest), half(heaviest, -SPLIT_DEVIATIONS));
        mixture.add(half(heaviest, SPLIT_DEVIATIONS));
      }
      larger.add(new SenoneMixture(mixture));
    }
    return with(larger, stays);
  }

  Draft with(List<SenoneMixture> senones, float[] stays) {
    return new Draft(phones, tying, senones, parents, stays, priors, varianceFloor);
  }

  /** One Gaussian for each state of the plain phones. */
  List<Gaussian> monophoneStates() {
    return senones.subList(0, priors.size()).stream()
        .map(senone -> Cluster.of(senone.gaussians()).gaussian())
        .toList();
  }

  private static Gaussian half(Gaussian whole, double deviations) {
    float[] mean = new float[DIMENSIONS];
    float[] variance = new float[DIMENSIONS];
    for (int d = 0; d < DIMENSIONS; d++) {
      variance[d] = whole.variance(d);
      mean[d] = (float) (whole.mean(d) + deviations * Math.sqrt(variance[d]));
    }
    return Cluster.weighted(mean, variance, whole.weight() / 2);
  }

  /** Reads what {@link #write} wrote, to the last bit. */
  public static Draft read(BinaryReader in) throws InputException {
    PhoneSet phones = PhoneSet.of(in.readStrings());
    Tying tying = Tying.read(in);
    int[] parents = in.readInts();
    List<SenoneMixture> senones = new ArrayList<>();
    while (senones.size() < parents.length) {
      senones.add(new SenoneMixture(unpack(in.readFloats())));
    }
    return new Draft(
        phones, tying, senones, parents, in.readFloats(), unpack(in.readFloats()), in.readFloats());
  }

  public void write(BinaryWriter out) throws IOException {
    out.writeStrings(phones.names());
    tying.write(out);
    out.writeInts(parents);
    for (SenoneMixture senone : senones) {
      out.writeFloats(pack(senone.gaussians()));
    }
    out.writeFloats(stays);
    out.writeFloats(pack(priors));
    out.writeFloats(varianceFloor);
  }

  /** For each Gaussian: its weight, its mean and its variances. */
  private static float[] pack(List<Gaussian> gaussians) {
    float[] values = new float[gaussians.size() * (1 + 2 * DIMENSIONS)];
    int at = 0;
    for (Gaussian gaussian : gaussians) {
      values[at++] = (float) gaussian.weight();
      for (int d = 0; d < DIMENSIONS; d++) {
        values[at + d] = gaussian.mean(d);
        values[at + DIMENSIONS + d] = gaussian.variance(d);
      }
      at += 2 * DIMENSIONS;
    }
    return values;
  }

  private static List<Gaussian> unpack(float[] values) {
    List<Gaussian> gaussians = new ArrayList<>();
    for (int at = 1; at < values.length; at += 1 + 2 * DIMENSIONS) {
      float[] mean = Arrays.copyOfRange(values, at, at + DIMENSIONS);
      float[] variance = Arrays.copyOfRange(values, at + DIMENSIONS, at + 2 * DIMENSIONS);
      gaussians.add(Cluster.weighted(mean, variance, values[at - 1]));
    }
    return gaussians;
  }
}
