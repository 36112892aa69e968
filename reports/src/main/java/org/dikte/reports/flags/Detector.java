package org.dikte.reports.flags;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dikte.reports.proofreading.Classifier;
import org.dikte.reports.proofreading.Features;
import org.dikte.reports.proofreading.Manuscript.Sentence;
import org.dikte.reports.proofreading.Weights;

/** A trained model for one task, with the feature sets that it takes. */
record Detector(Task task, Set<FeatureSet> sets, Classifier classifier) {
  // The sets that depend on word classes and vectors, and how the names of their features begin.
  private static final Set<FeatureSet> WORD_CLASS_SETS =
      Set.of(FeatureSet.BROWN_CLASSES, FeatureSet.NMF, FeatureSet.SKIP_GRAM);
  private static final Pattern WORD_CLASS_FEATURE = Pattern.compile("^(b(-?\\d)? |nmf|skip)");

  static Detector read(Task task, Path folder) throws IOException {
    Classifier classifier = Classifier.read(file(task, folder));
    Set<FeatureSet> sets = EnumSet.copyOf(task.possibleSets());
    sets.removeIf(set -> classifier.weights().get(marker(set)) == 0);
    return new Detector(task, sets, classifier);
  }

  void write(Path folder) throws IOException {
    Map<String, Double> lines = classifier.weights().toEditable();
    sets.forEach(set -> lines.put(marker(set), 1.0));
    new Weights(lines).write(file(task, folder));
  }

  /** For use with classes and vectors that were trained anew, whose numbers mean other things. */
  Detector withoutWordClasses() {
    Set<FeatureSet> others = EnumSet.copyOf(task.possibleSets());
    others.retainAll(sets);
    others.removeAll(WORD_CLASS_SETS);
    return new Detector(task, others, classifier);
  }

  /** The weights that other classes and vectors can go on from, each times a factor. */
  Weights portableWeights(double factor) {
    Map<String, Double> portable = classifier.weights().toEditable();
    portable.keySet().removeIf(WORD_CLASS_FEATURE.asPredicate());
    Stream.of(FeatureSet.values()).map(Detector::marker).forEach(portable::remove);
    portable.replaceAll((name, weight) -> factor * weight);
    return new Weights(portable);
  }

  /** For each sentence, the features of each of its words, or of the sentence alone. */
  static List<List<Features>> describe(Task task, Set<FeatureSet> sets, Evidence evidence) {
    List<Sentence> sentences = evidence.manuscript.sentences();
    List<List<Features>> described = new ArrayList<>();
    if (task == Task.SENTENCES) {
      SentenceFeatures features = new SentenceFeatures(evidence);
      for (int index = 0; index < sentences.size(); index++) {
        described.add(List.of(features.of(index, sets)));
      }
    } else {
      WordFeatures features = new WordFeatures(evidence);
      sentences.forEach(sentence -> described.add(features.of(sentence, sets)));
    }
    return described;
  }

  /** For each sentence, the probability that each of its words is edited, or that it is deleted. */
  List<double[]> probabilities(Evidence evidence) {
    return describe(task, sets, evidence).stream().map(classifier::probabilities).toList();
  }

  private static Path file(Task task, Path folder) {
    return folder.resolve(task + ".tsv");
  }

  private static String marker(FeatureSet set) {
    return "(uses " + set + ")";
  }
}
