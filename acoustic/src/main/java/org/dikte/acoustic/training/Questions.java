package org.dikte.acoustic.training;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.Gaussian;

/**
 * Finds sets of phones that sound alike, so that a language needs no phonetician to write the
 * trees' questions. Phones are merged bottom-up, the pair that loses the least likelihood first,
 * once for each state (after Beulen and Ney, 1998). Every group on the way is a question.
 */
final class Questions {
  private record Group(long phones, Cluster sound, double logLikelihood) {}

  private final float[] varianceFloor;

  /** With a bit for each phone. */
  private final Set<Long> sets = new LinkedHashSet<>();

  private Questions(float[] varianceFloor) {
    this.varianceFloor = varianceFloor;
  }

  /** Takes one Gaussian for each state of each phone. */
  static List<Long> of(List<Gaussian> states, float[] varianceFloor) {
    Questions questions = new Questions(varianceFloor);
    for (int state = 0; state < Hmms.STATES; state++) {
      List<Group> groups = new ArrayList<>();
      for (int at = state; at < states.size(); at += Hmms.STATES) {
        groups.add(questions.ask(1L << groups.size(), Cluster.of(List.of(states.get(at)))));
      }
      while (groups.size() > 2) {
        questions.mergeNearest(groups);
      }
    }
    return List.copyOf(questions.sets);
  }

  private void mergeNearest(List<Group> groups) {
    int first = 0;
    int second = 1;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < groups.size(); i++) {
      for (int j = i + 1; j < groups.size(); j++) {
        double apart = groups.get(i).logLikelihood() + groups.get(j).logLikelihood();
        double loss = apart - both(groups.get(i), groups.get(j)).logLikelihood(varianceFloor);
        if (loss < least) {
          least = loss;
          first = i;
          second = j;
        }
      }
    }
    Group other = groups.remove(second);
    Group one = groups.get(first);
    groups.set(first, ask(one.phones() | other.phones(), both(one, other)));
  }

  private Group ask(long phones, Cluster sound) {
    sets.add(phones);
    return new Group(phones, sound, sound.logLikelihood(varianceFloor));
  }

  private static Cluster both(Group one, Group other) {
    return one.sound().copy().add(other.sound());
  }
}
