package org.dikte.reports.flags;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.dikte.reports.flags.Evidence.Range;
import org.dikte.reports.flags.words.WordSpace.Embedding;
import org.dikte.reports.proofreading.Features;
import org.dikte.reports.proofreading.Fluency;
import org.dikte.reports.proofreading.Manuscript.Sentence;

/** Describes each sentence of a manuscript: Table 3 of Lybarger et al. (2017), and more. */
final class SentenceFeatures {
  private static final int ADJACENT = 3;
  private static final int NEAR = 25;
  private static final int FAR = 200;

  private final Evidence evidence;
  private final List<String> words;
  private final List<Sentence> sentences;

  SentenceFeatures(Evidence evidence) {
    this.evidence = evidence;
    words = evidence.words;
    sentences = evidence.manuscript.sentences();
  }

  Features of(int index, Set<FeatureSet> sets) {
    Sentence sentence = sentences.get(index);
    Features features = new Features();
    for (FeatureSet set : sets) {
      switch (set) {
        case POSITION -> addPosition(index, features);
        case WORDS -> addWords(sentence, features);
        case RULE_CLASSES -> addRuleClasses(sentence, features);
        case BROWN_CLASSES -> addBag("b", evidence.brownClasses, sentence, features);
        case LANGUAGE_MODEL -> addLanguageModel(sentence, features);
        case NMF -> addCoherence(Embedding.NMF, "nmf", sentence, features);
        case SKIP_GRAM -> addCoherence(Embedding.SKIP_GRAM, "skip", sentence, features);
        case REPETITION -> addRepetition(index, features);
        case SOUND_ALIKES ->
            features.addCurve("doubt", mean(sentence, evidence.doubts()::doubt), 0, 0.8, 4);
        case SMALL_EDITS, SPELLING, CONFIDENCE, ALTERNATIVES, DURATIONS, ACOUSTIC_FIT, SUPPORT ->
            throw new IllegalArgumentException("sentences have no features of " + set);
      }
    }
    return features;
  }

  private void addPosition(int index, Features features) {
    Sentence sentence = sentences.get(index);
    features.add("section " + sentence.section(), Evidence.SPARSE);
    features.addIf("heading", sentence.heading());
    features.addIf("first", index == 0);
    features.addIf("last", index == sentences.size() - 1);
    features.addIf("after heading", index > 0 && sentences.get(index - 1).heading());
    features.addCurve("length", Math.log(sentence.length()), 0, 4, 6);
  }

  private void addWords(Sentence sentence, Features features) {
    addBag("w", words, sentence, features);
    for (int distance = 1; distance <= ADJACENT; distance++) {
      features.add("earlier " + Evidence.at(words, sentence.from() - distance), Evidence.SPARSE);
      features.add("later " + Evidence.at(words, sentence.to() - 1 + distance), Evidence.SPARSE);
    }
  }

  private static void addBag(String name, List<String> items, Sentence in, Features features) {
    for (String item : new TreeSet<>(items.subList(in.from(), in.to()))) {
      features.add(name + " " + item, Evidence.SPARSE);
    }
    features.add(name + " first " + items.get(in.from()), Evidence.SPARSE);
    features.add(name + " last " + items.get(in.to() - 1), Evidence.SPARSE);
  }

  private void addRuleClasses(Sentence sentence, Features features) {
    features.addCurve("familiar", mean(sentence, evidence::familiarity), 1, 8, 4);
    features.addCurve("everyday", share(sentence, this::isEveryday), 0, 0.5, 3);
    features.addCurve("function", share(sentence, this::isFunctionWord), 0, 1, 3);
    features.addIf("ends in function word", isFunctionWord(sentence.to() - 1));
  }

  private boolean isEveryday(int at) {
    return evidence.familiarity(at) < 1 && evidence.model.knows(words.get(at));
  }

  private boolean isFunctionWord(int at) {
    return evidence.model.isFunctionWord(words.get(at));
  }

  private void addLanguageModel(Sentence sentence, Features features) {
    Fluency fluency = evidence.fluency;
    double own = fluency.meanLogProbability(sentence.from(), sentence.to());
    double usual = fluency.meanLogProbability(sentence.from() - FAR, sentence.to() + FAR);
    features.addCurve("lm", own, -12, -1, 5);
    features.addCurve("lm against text", own - usual, -5, 4, 4);
    features.addCurve("lm of stop", fluency.logProbabilityOfStop(sentence.to()), -9, 0, 4);
  }

  private void addCoherence(Embedding kind, String name, Sentence sentence, Features features) {
    Range own = new Range(sentence.from(), sentence.to());
    for (int reach : new int[] {NEAR, FAR}) {
      Range around = new Range(sentence.from() - reach, sentence.to() + reach);
      evidence.addCoherence(kind, own, around, name + reach, features);
    }
  }

  /** A false start opens the next sentence too, and a stray one shares few words with the rest. */
  private void addRepetition(int index, Features features) {
    Sentence sentence = sentences.get(index);
    if (index + 1 < sentences.size()) {
      Sentence next = sentences.get(index + 1);
      int shared = 0;
      while (shared < Math.min(sentence.length(), next.length())
          && words.get(sentence.from() + shared).equals(words.get(next.from() + shared))) {
        shared++;
      }
      features.addCurve("opens the next", shared / (double) sentence.length(), 0, 1, 4);
    }
    Set<String> others =
        new HashSet<>(words.subList(Math.max(0, sentence.from() - FAR), sentence.from()));
    others.addAll(words.subList(sentence.to(), Math.min(words.size(), sentence.to() + FAR)));
    double recurring = share(sentence, at -> !isFunctionWord(at) && others.contains(words.get(at)));
    features.addCurve("recurring", recurring, 0, 0.8, 4);
  }

  private static double mean(Sentence sentence, IntToDoubleFunction value) {
    return IntStream.range(sentence.from(), sentence.to()).mapToDouble(value).average().orElse(0);
  }

  private static double share(Sentence sentence, IntPredicate test) {
    return mean(sentence, at -> test.test(at) ? 1 : 0);
  }
}
