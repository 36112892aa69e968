package org.dikte.reports.proofreading.pairs;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Chooses the words of a sentence to mask: Algorithm 1 of Nanayakkara et al. (2023). */
final class Masks {
  private static final double SHARE = 0.25;

  private Masks() {}

  /** The places of the masked words, for one of the four strategies that mask. */
  static BitSet of(List<String> sentence, Set<String> medical, Strategy strategy, Random random) {
    List<Integer> first = new ArrayList<>();
    List<Integer> others = new ArrayList<>();
    for (int at = 0; at < sentence.size(); at++) {
      boolean favoured = strategy != Strategy.MASK_FILLING && medical.contains(sentence.get(at));
      (favoured ? first : others).add(at);
    }
    long count =
        strategy == Strategy.MED_MASK_FILLING ? first.size() : Math.round(SHARE * sentence.size());
    Collections.shuffle(first, random);
    Collections.shuffle(others, random);
    first.addAll(others);
    BitSet masked = new BitSet();
    first.stream().limit(count).forEach(masked::set);
    return masked;
  }
}
