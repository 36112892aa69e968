package org.dikte.acoustic.training;

import static org.dikte.acoustic.Hmms.STATES;
import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.Hmms.Position;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.WholeRecording;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.corpora.io.InputException;

/**
 * First monophones that are borrowed from a trained model, as a rule another language's. Each state
 * starts as the mean and variance of the borrowed one over all its contexts.
 */
public final class Seed {
  private final FeatureSettings settings;
  private final List<Gaussian> states;

  private Seed(FeatureSettings settings, List<Gaussian> states) {
    this.settings = settings;
    this.states = states;
  }

  /**
   * Borrows from a model.
   *
   * @param map gives the model's phones that are nearest to a phone of speech, in the order said
   */
  public static Seed of(AcousticModel model, PhoneSet phones, Function<String, List<String>> map)
      throws InputException {
    if (!WholeRecording.suits(model.settings())) {
      throw new InputException("a model with a feature transform cannot be started from");
    }
    List<Gaussian> states = new ArrayList<>();
    for (String phone : phones.names()) {
      List<String> borrowed = phone.equals(PhoneSet.SILENCE) ? List.of(phone) : map.apply(phone);
      if (borrowed.isEmpty() || !model.hmms().phones().containsAll(borrowed)) {
        throw new InputException(
            "the model to start from has nothing for the phone \""
                + phone
                + "\"; map it to some of "
                + String.join(" ", model.hmms().phones()));
      }
      List<Gaussian> chain = new ArrayList<>();
      borrowed.forEach(name -> chain.addAll(statesOf(model, model.hmms().phones().indexOf(name))));
      for (int from = 0; from < chain.size(); from += borrowed.size()) {
        states.add(Cluster.of(chain.subList(from, from + borrowed.size())).gaussian());
      }
    }
    return new Seed(model.settings(), List.copyOf(states));
  }

  /** The front end that the borrowed sounds are valid for. */
  public FeatureSettings settings() {
    return settings;
  }

  /** The borrowed monophones, in place of flat ones. */
  public Draft replace(Draft flat) {
    return Draft.monophones(flat.phones, states, flat.varianceFloor);
  }

  /** Differs between any two seeds. */
  public String fingerprint() {
    StringBuilder text = new StringBuilder();
    states.forEach(state -> text.append(state.mean(0)).append(' ').append(state.variance(0)));
    return text.toString();
  }

  private static List<Gaussian> statesOf(AcousticModel model, int phone) {
    Hmms hmms = model.hmms();
    PhoneMixtures mixtures = model.mixtures().get(phone);
    int first = model.mixtures().stream().limit(phone).mapToInt(PhoneMixtures::senoneCount).sum();
    int count = hmms.phones().size();
    int[][] uses = new int[STATES][mixtures.senoneCount()];
    for (Position position : Position.values()) {
      for (int pair = 0; pair < count * count; pair++) {
        int hmm = hmms.hmm(position, phone, pair / count, pair % count);
        for (int state = 0; state < STATES; state++) {
          uses[state][hmms.senone(hmm, state) - first]++;
        }
      }
    }
    List<Gaussian> states = new ArrayList<>();
    for (int[] senoneUses : uses) {
      states.add(pooled(mixtures, senoneUses));
    }
    return states;
  }

  /** One Gaussian over all streams for the senones of a phone, each weighted by its uses. */
  private static Gaussian pooled(PhoneMixtures mixtures, int[] uses) {
    float[] mean = new float[DIMENSIONS];
    float[] variance = new float[DIMENSIONS];
    List<List<Gaussian>> streams = mixtures.gaussians();
    int width = DIMENSIONS / streams.size();
    for (int stream = 0; stream < streams.size(); stream++) {
      List<Gaussian> weighted = new ArrayList<>();
      for (Gaussian gaussian : streams.get(stream)) {
        double weight = 0;
        for (int senone = 0; senone < uses.length; senone++) {
          weight += uses[senone] * (double) mixtures.weight(senone, stream, weighted.size());
        }
        weighted.add(repeated(gaussian, weight * gaussian.weight()));
      }
      Gaussian all = Cluster.of(weighted).gaussian();
      for (int d = stream * width; d < (stream + 1) * width; d++) {
        mean[d] = all.mean(d);
        variance[d] = all.variance(d);
      }
    }
    return Cluster.weighted(mean, variance, 1);
  }

  /** A stream's Gaussian, repeated to the width of a whole frame. */
  private static Gaussian repeated(Gaussian stream, double weight) {
    float[] mean = new float[DIMENSIONS];
    float[] variance = new float[DIMENSIONS];
    for (int d = 0; d < DIMENSIONS; d++) {
      mean[d] = stream.mean(d % stream.dimensions());
      variance[d] = stream.variance(d % stream.dimensions());
    }
    return Cluster.weighted(mean, variance, weight);
  }
}
