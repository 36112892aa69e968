package org.dikte.reports.proofreading;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.tribuo.Example;
import org.tribuo.Feature;
import org.tribuo.ImmutableFeatureMap;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.sgd.crf.CRFModel;
import org.tribuo.classification.sgd.crf.CRFTrainer;
import org.tribuo.classification.sgd.linear.LinearSGDModel;
import org.tribuo.classification.sgd.linear.LinearSGDTrainer;
import org.tribuo.classification.sgd.objectives.LogMulticlass;
import org.tribuo.impl.ArrayExample;
import org.tribuo.math.Parameters;
import org.tribuo.math.la.DenseMatrix;
import org.tribuo.math.la.DenseVector;
import org.tribuo.math.la.Tensor;
import org.tribuo.math.optimisers.AdaGrad;
import org.tribuo.provenance.SimpleDataSourceProvenance;
import org.tribuo.sequence.MutableSequenceDataset;
import org.tribuo.sequence.SequenceExample;

/**
 * Fits a {@link Classifier} with Tribuo, by AdaGrad. Few passes and a floor under the step sizes
 * keep the weights of rare features small. The same cases give the same weights.
 */
public final class Training {
  /** Held here, since a logger that nobody holds forgets its level. */
  private static final Logger TRIBUO = Logger.getLogger("org.tribuo");

  private static final Label YES = new Label("yes");
  private static final Label NO = new Label("no");
  private static final LabelFactory LABELS = new LabelFactory();
  private static final int NO_LOGGING = -1;
  private static final long SEED = 1;

  /** A feature must be in this many cases. */
  private static final int LEAST_COUNT = 4;

  /** A smaller weight is not worth its line in the file. */
  private static final double LEAST_WEIGHT = 0.004;

  private static final double RATE = 0.08;
  private static final double DAMPING = 1;
  private static final int PASSES = 8;
  private static final int CHAIN_PASSES = 5;

  static {
    TRIBUO.setLevel(Level.WARNING);
  }

  /** One thing with its answer, and how much it counts. */
  public record Case(Features features, boolean yes, double weight) {}

  private final Object2IntOpenHashMap<String> counts = new Object2IntOpenHashMap<>();

  private Training(List<Case> cases) {
    if (!canLearnFrom(cases)) {
      throw new IllegalArgumentException("there must be cases of yes and of no");
    }
    for (Case each : cases) {
      for (int i = 0; i < each.features.size(); i++) {
        counts.addTo(each.features.name(i), 1);
      }
    }
  }

  /** Whether there are both answers among the cases. */
  public static boolean canLearnFrom(List<Case> cases) {
    return cases.stream().anyMatch(Case::yes) && !cases.stream().allMatch(Case::yes);
  }

  public static Classifier logisticRegression(List<Case> cases) {
    Training training = new Training(cases);
    var data = new MutableDataset<>(new SimpleDataSourceProvenance("cases", LABELS), LABELS);
    cases.forEach(each -> data.add(training.example(each)));
    var optimiser = new AdaGrad(RATE, DAMPING);
    LinearSGDModel model =
        new LinearSGDTrainer(new LogMulticlass(), optimiser, PASSES, NO_LOGGING, SEED).train(data);
    int yes = model.getOutputIDInfo().getID(YES);
    DenseMatrix matrix = model.getWeightsCopy();
    ImmutableFeatureMap names = model.getFeatureIDMap();
    double bias = matrix.get(yes, names.size()) - matrix.get(1 - yes, names.size());
    return new Classifier(new Weights(logOdds(matrix, yes, names, bias)));
  }

  public static Classifier conditionalRandomField(List<List<Case>> chains) {
    Training training = new Training(chains.stream().flatMap(List::stream).toList());
    var data =
        new MutableSequenceDataset<>(new SimpleDataSourceProvenance("chains", LABELS), LABELS);
    for (List<Case> chain : chains) {
      data.add(new SequenceExample<>(chain.stream().map(training::example).toList()));
    }
    var optimiser = new Watched();
    CRFModel model =
        new CRFTrainer(optimiser, CHAIN_PASSES, NO_LOGGING, SEED).train(data, Map.of());
    int yes = model.getOutputIDInfo().getID(YES);
    DenseVector biases = (DenseVector) optimiser.tensors.get(0);
    DenseMatrix transitions = (DenseMatrix) optimiser.tensors.get(2);
    Map<String, Double> weights =
        logOdds(
            (DenseMatrix) optimiser.tensors.get(1),
            yes,
            model.getFeatureIDMap(),
            biases.get(yes) - biases.get(1 - yes));
    for (int from = 0; from < 2; from++) {
      for (int to = 0; to < 2; to++) {
        String name = Classifier.transition(from == yes ? 1 : 0, to == yes ? 1 : 0);
        weights.put(name, transitions.get(from, to));
      }
    }
    return new Classifier(new Weights(weights));
  }

  /** Tribuo refuses an example without features, so each has a constant one. */
  private Example<Label> example(Case from) {
    Features features = from.features;
    var example = new ArrayExample<>(from.yes ? YES : NO, (float) from.weight, features.size() + 1);
    Map<String, Double> sums = new HashMap<>(Map.of(Classifier.BIAS, 1.0));
    for (int i = 0; i < features.size(); i++) {
      if (counts.getInt(features.name(i)) >= LEAST_COUNT) {
        sums.merge(features.name(i), features.value(i), Double::sum);
      }
    }
    example.addAll(
        sums.entrySet().stream().map(sum -> new Feature(sum.getKey(), sum.getValue())).toList());
    return example;
  }

  /** From a row of weights for each label to the log odds of yes. */
  private static Map<String, Double> logOdds(
      DenseMatrix rows, int yes, ImmutableFeatureMap names, double bias) {
    Map<String, Double> weights = new HashMap<>();
    for (int id = 0; id < names.size(); id++) {
      double weight = rows.get(yes, id) - rows.get(1 - yes, id);
      if (Math.abs(weight) >= LEAST_WEIGHT) {
        weights.put(names.get(id).getName(), weight);
      }
    }
    weights.merge(Classifier.BIAS, bias, Double::sum);
    return weights;
  }

  /** A trained field does not show its transitions, but its optimiser is handed them. */
  private static final class Watched extends AdaGrad {
    private final List<Tensor> tensors = new ArrayList<>();

    Watched() {
      super(RATE, DAMPING);
    }

    @Override
    public void initialise(Parameters parameters) {
      super.initialise(parameters);
      tensors.addAll(List.of(parameters.get()));
    }

    @Override
    public Watched copy() {
      return this;
    }
  }
}
