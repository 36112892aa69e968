package org.dikte.reports.flags;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.dikte.reports.proofreading.Features;
import org.dikte.reports.proofreading.Manuscript.Sentence;
import org.dikte.reports.proofreading.Training.Case;

/** A transcript whose deleted tokens are known. A sentence is deleted if all of its tokens are. */
record Labelled(Evidence evidence, BitSet deleted) {
  /** A chain for each sentence. As in the paper, words are judged only in sentences that stay. */
  List<List<Case>> chains(Task task, Set<FeatureSet> sets) {
    if (task == Task.HEARD_WORDS && !evidence.manuscript.isHeard()) {
      return List.of();
    }
    List<List<Features>> described = Detector.describe(task, sets, evidence);
    List<List<Case>> chains = new ArrayList<>();
    for (int index = 0; index < described.size(); index++) {
      Sentence sentence = evidence.manuscript.sentences().get(index);
      boolean gone = deleted.nextClearBit(sentence.from()) >= sentence.to();
      List<Case> chain = new ArrayList<>();
      for (Features features : described.get(index)) {
        boolean yes = task == Task.SENTENCES ? gone : deleted.get(sentence.from() + chain.size());
        chain.add(new Case(features, yes, 1));
      }
      if (task == Task.SENTENCES || !gone) {
        chains.add(chain);
      }
    }
    return chains;
  }
}
