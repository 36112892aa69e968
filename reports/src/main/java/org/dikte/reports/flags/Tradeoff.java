package org.dikte.reports.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dikte.reports.proofreading.Classifier;
import org.dikte.reports.proofreading.Training;
import org.dikte.reports.proofreading.Training.Case;
import org.tribuo.classification.evaluation.LabelEvaluationUtil;

/**
 * How well scores tell edits from the rest, over all thresholds.
 *
 * @param cases how many words or sentences were judged
 * @param auc the area under the ROC curve
 * @param curve in order of rising false alarms
 */
public record Tradeoff(int cases, int edits, double auc, List<Point> curve) {
  /** The rate of false alarms at which the paper gives its misses. */
  public static final double USUAL_FALSE_ALARMS = 0.15;

  /** At one threshold: the share of right things that are flagged, and of edits that are not. */
  public record Point(double falseAlarms, double misses) {}

  /** Empty unless the chains hold both edits and others. */
  static Optional<Tradeoff> of(Classifier classifier, List<List<Case>> chains) {
    List<Case> all = chains.stream().flatMap(List::stream).toList();
    if (!Training.canLearnFrom(all)) {
      return Optional.empty();
    }
    boolean[] answers = new boolean[all.size()];
    double[] scores = new double[all.size()];
    int count = 0;
    for (List<Case> chain : chains) {
      for (double score : classifier.probabilities(chain.stream().map(Case::features).toList())) {
        answers[count] = all.get(count).yes();
        scores[count++] = score;
      }
    }
    LabelEvaluationUtil.ROC roc = LabelEvaluationUtil.generateROCCurve(answers, scores);
    List<Point> curve = new ArrayList<>();
    for (int i = 0; i < roc.fpr.length; i++) {
      curve.add(new Point(roc.fpr[i], 1 - roc.tpr[i]));
    }
    int edits = (int) all.stream().filter(Case::yes).count();
    double auc = LabelEvaluationUtil.binaryAUCROC(answers, scores);
    return Optional.of(new Tradeoff(all.size(), edits, auc, List.copyOf(curve)));
  }

  /** The fewest misses that can be had with no more than this share of false alarms. */
  public double missesAt(double falseAlarms) {
    return curve.stream()
        .filter(point -> point.falseAlarms <= falseAlarms)
        .mapToDouble(Point::misses)
        .min()
        .orElse(1);
  }

  /** F1 at the threshold that is best for it. */
  public double bestF1() {
    double best = 0;
    for (Point point : curve) {
      double caught = (1 - point.misses) * edits;
      best = Math.max(best, 2 * caught / (caught + point.falseAlarms * (cases - edits) + edits));
    }
    return best;
  }
}
