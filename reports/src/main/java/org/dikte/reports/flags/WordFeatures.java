package org.dikte.reports.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.dikte.reports.flags.Evidence.Range;
import org.dikte.reports.flags.words.WordSpace.Embedding;
import org.dikte.reports.proofreading.Features;
import org.dikte.reports.proofreading.Fluency;
import org.dikte.reports.proofreading.Manuscript.Sentence;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.Token;
import org.dikte.reports.proofreading.Weights;

/** Describes each word of a manuscript: Table 4 of Lybarger et al. (2017), and more. */
final class WordFeatures {
  /** The window of five words reaches this far to each side. */
  private static final int REACH = 2;

  /** About two sentences. */
  private static final int TOPIC_REACH = 25;

  private static final int FAR = 100;
  private static final int LONGEST_REPEAT = 3;

  private final Evidence evidence;
  private final TextModel model;
  private final List<Token> tokens;
  private final Fluency fluency;
  private final HeardFeatures heard;
  private final List<String> ruleClasses = new ArrayList<>();

  WordFeatures(Evidence evidence) {
    this.evidence = evidence;
    model = evidence.model;
    tokens = evidence.manuscript.tokens();
    fluency = evidence.fluency;
    heard = new HeardFeatures(model, tokens);
    tokens.forEach(token -> ruleClasses.add(ruleClass(token)));
  }

  List<Features> of(Sentence sentence, Set<FeatureSet> sets) {
    List<Features> chain = new ArrayList<>();
    for (int at = sentence.from(); at < sentence.to(); at++) {
      Features features = new Features();
      for (FeatureSet set : sets) {
        add(set, sentence, at, features);
      }
      chain.add(features);
    }
    return chain;
  }

  private void add(FeatureSet set, Sentence sentence, int at, Features features) {
    Range own = new Range(at, at + 1);
    Range around = new Range(at - TOPIC_REACH, at + TOPIC_REACH + 1);
    switch (set) {
      case POSITION -> addPosition(sentence, at, features);
      case WORDS -> addWords(at, features);
      case RULE_CLASSES -> addRuleClasses(at, features);
      case BROWN_CLASSES -> addNgrams("b", evidence.brownClasses, at, 3, features);
      case LANGUAGE_MODEL -> addLanguageModel(at, features);
      case NMF -> evidence.addCoherence(Embedding.NMF, own, around, "nmf", features);
      case SKIP_GRAM -> evidence.addCoherence(Embedding.SKIP_GRAM, own, around, "skip", features);
      case REPETITION -> addRepetition(at, features);
      case SPELLING -> addSpelling(at, features);
      case SOUND_ALIKES -> addSoundAlikes(at, features);
      case SMALL_EDITS -> evidence.smallEdits().add(at, features);
      case CONFIDENCE -> heard.addConfidence(at, features);
      case ALTERNATIVES -> heard.addAlternatives(at, features);
      case DURATIONS -> heard.addDurations(at, features);
      case ACOUSTIC_FIT -> heard.addFit(at, features);
      case SUPPORT -> heard.addSupport(at, features);
    }
  }

  private void addPosition(Sentence sentence, int at, Features features) {
    features.add("section " + sentence.section(), Evidence.SPARSE);
    features.addIf("heading", sentence.heading());
    features.add("from start " + Math.min(3, at - sentence.from()), 1);
    features.add("from end " + Math.min(3, sentence.to() - 1 - at), 1);
    features.addCurve("sentence length", Math.log(sentence.length()), 0, 4, 4);
  }

  /** Pairs of a word and a neighbour's rule class are seen more often than pairs of words. */
  private void addWords(int at, Features features) {
    addNgrams("w", evidence.words, at, 3, features);
    for (int first = at - 1; first <= at; first++) {
      String left = Evidence.at(evidence.words, first) + " " + Evidence.at(ruleClasses, first + 1);
      String right = Evidence.at(ruleClasses, first) + " " + Evidence.at(evidence.words, first + 1);
      features.add("wr" + (first - at) + " " + left, Evidence.SPARSE);
      features.add("rw" + (first - at) + " " + right, Evidence.SPARSE);
    }
  }

  /** The n-grams of the window. Of those longer than one, only the ones that hold the word. */
  private static void addNgrams(
      String name, List<String> items, int at, int longest, Features features) {
    for (int first = -REACH; first <= REACH; first++) {
      StringBuilder ngram = new StringBuilder(name).append(first);
      for (int last = first; last < first + longest && last <= REACH; last++) {
        ngram.append(' ').append(Evidence.at(items, at + last));
        if (first == last || (first <= 0 && last >= 0)) {
          features.add(ngram.toString(), first == 0 && last == 0 ? 1 : Evidence.SPARSE);
        }
      }
    }
  }

  private void addRuleClasses(int at, Features features) {
    addNgrams("r", ruleClasses, at, 1, features);
    features.add("before " + fluency.gapBefore(at), 1);
    features.add("after " + fluency.gapBefore(at + 1), 1);
    features.addCurve("letters", tokens.get(at).text().length(), 1, 13, 6);
    features.addCurve("familiar", evidence.familiarity(at), 0, 8, 8);
    boolean inside = tokens.get(at).before() == Token.Gap.SPACE;
    features.addIf("capital inside", inside && tokens.get(at).isCapitalized());
  }

  /** Endings are easily misheard, and writers differ on compounds. */
  private void addSpelling(int at, Features features) {
    String word = evidence.words.get(at);
    if (!tokens.get(at).fixed()) {
      String stem = word.substring(0, word.offsetByCodePoints(word.length(), -1));
      boolean inflected = stem.length() > 2 && model.reportCount(stem) >= 1;
      features.addIf("ending " + word.substring(stem.length()), inflected);
      features.addIf("compound", model.halves(word).size() > 1);
    }
  }

  private String ruleClass(Token token) {
    String word = token.folded();
    if (token.spoken().stream().anyMatch(model.language()::isNumber)) {
      return "number";
    } else if (token.fixed() || word.length() == 1) {
      return "letters";
    } else if (model.language().filledPauses().contains(word)) {
      return "pause";
    } else if (model.language().hiddenMarks().contains(word)) {
      return "mark";
    } else if (model.isFunctionWord(word)) {
      return "function";
    } else if (!model.knows(word)) {
      return "unknown";
    }
    return model.reportCount(word) > 0 ? "medical" : "everyday";
  }

  private void addLanguageModel(int at, Features features) {
    for (int offset = -1; offset <= REACH; offset++) {
      if (at + offset >= 0 && at + offset < tokens.size()) {
        double own = fluency.logProbability(at + offset);
        int[] ids = fluency.ids(at + offset);
        double alone = ids.length == 0 ? own : model.logUnigram(ids[0]);
        features.addCurve("lm" + offset, own, -16, 0, 4);
        features.addCurve("context" + offset, own - alone, -3, 9, 4);
        features.add(
            "order" + offset + " " + model.contextLength(fluency.stateBefore(at + offset + 1)),
            0.5);
      }
    }
    features.addCurve("lm of 3", fluency.meanLogProbability(at - 1, at + 2), -12, 0, 4);
    features.addCurve("lm of 5", fluency.meanLogProbability(at - 2, at + 3), -12, 0, 4);
    features.addCurve("lm of text", fluency.meanLogProbability(at - FAR, at + FAR), -9, -2, 3);
  }

  /** Of words that are said twice, as in "the left the left", the first try is deleted. */
  private void addRepetition(int at, Features features) {
    List<String> words = evidence.words;
    for (int distance = 1; distance <= LONGEST_REPEAT + 2; distance++) {
      features.addIf("again " + distance, words.get(at).equals(Evidence.at(words, at + distance)));
      features.addIf("before " + distance, words.get(at).equals(Evidence.at(words, at - distance)));
    }
    for (int length = 2; length <= LONGEST_REPEAT; length++) {
      for (int from = Math.max(0, at - length + 1); from <= at; from++) {
        int next = from + length;
        features.addIf(
            "phrase again",
            next + length <= words.size()
                && words.subList(from, next).equals(words.subList(next, next + length)));
      }
    }
    List<String> near = words.subList(Math.max(0, at - FAR), Math.min(words.size(), at + FAR));
    boolean recurs = near.indexOf(words.get(at)) != near.lastIndexOf(words.get(at));
    features.addIf("recurs", recurs && !model.isFunctionWord(words.get(at)));
  }

  private void addSoundAlikes(int at, Features features) {
    for (int offset = -1; offset <= 1; offset++) {
      double doubt = Weights.logOdds(evidence.doubts().doubt(at + offset), 0.01);
      features.addCurve("doubt" + offset, doubt, -4.6, 4.6, 4);
    }
    features.addCurve("gain", evidence.gain(at), Evidence.NO_GAIN, 16, 6);
    features.addCurve("noise near", evidence.doubts().noiseAround(at, at + 1, 4), 0, 0.6, 3);
    features.addCurve("noise", evidence.doubts().noiseAround(at, at + 1, FAR), 0, 0.4, 5);
  }
}
