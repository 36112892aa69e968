package org.dikte.reports.proofreading;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.tribuo.Example;
import org.tribuo.Feature;
import org.tribuo.ImmutableFeatureMap;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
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
    return logisticRegression(cases, Weights.NONE);
  }

  /** Goes on from other weights, which stay as they are where the cases say nothing. */
  public static Classifier logisticRegression(List<Case> cases, Weights start) {
    Training training = new Training(cases);
    var data = new MutableDataset<>(new SimpleDataSourceProvenance("cases", LABELS), LABELS);
    cases.forEach(each -> data.add(training.example(each)));
    Layout layout = new Layout(data.getFeatureIDMap(), data.getOutputIDInfo().getID(YES));
    var optimiser = new Watched(tensors -> layout.fill((DenseMatrix) tensors[0], start));
    LinearSGDModel model =
        new LinearSGDTrainer(new LogMulticlass(), optimiser, PASSES, NO_LOGGING, SEED).train(data);
    DenseMatrix matrix = model.getWeightsCopy();
    double bias = layout.logOdds(matrix, layout.names.size());
    return new Classifier(new Weights(layout.read(matrix, bias, start)));
  }

  /** The same for chains. */
  public static Classifier conditionalRandomField(List<List<Case>> chains, Weights start) {
    Training training = new Training(chains.stream().flatMap(List::stream).toList());
    var data =
        new MutableSequenceDataset<>(new SimpleDataSourceProvenance("chains", LABELS), LABELS);
    for (List<Case> chain : chains) {
      data.add(new SequenceExample<>(chain.stream().map(training::example).toList()));
    }
    int yes = data.getOutputIDInfo().getID(YES);
    Layout layout = new Layout(data.getFeatureIDMap(), yes);
    var optimiser =
        new Watched(
            tensors -> {
              layout.fill((DenseMatrix) tensors[1], start);
              for (int pair = 0; pair < 4; pair++) {
                ((DenseMatrix) tensors[2])
                    .set(pair / 2, pair % 2, start.get(layout.transition(pair)));
              }
            });
    new CRFTrainer(optimiser, CHAIN_PASSES, NO_LOGGING, SEED).train(data, Map.of());
    DenseVector biases = (DenseVector) optimiser.tensors.get(0);
    DenseMatrix transitions = (DenseMatrix) optimiser.tensors.get(2);
    Map<String, Double> weights =
        layout.read(
            (DenseMatrix) optimiser.tensors.get(1), biases.get(yes) - biases.get(1 - yes), start);
    for (int pair = 0; pair < 4; pair++) {
      weights.put(layout.transition(pair), transitions.get(pair / 2, pair % 2));
    }
    return new Classifier(new Weights(weights));
  }

  /**
   * Tribuo refuses an example without features, so each has a constant one. It also fails on a
   * chain in which one example has every feature, so each lacks one of two whose value is zero.
   */
  private Example<Label> example(Case from) {
    Features features = from.features;
    var example = new ArrayExample<>(from.yes ? YES : NO, (float) from.weight, features.size() + 1);
    Map<String, Double> sums = new HashMap<>(Map.of(Classifier.BIAS, 1.0, "zero " + from.yes, 0.0));
    for (int i = 0; i < features.size(); i++) {
      if (counts.getInt(features.name(i)) >= LEAST_COUNT) {
        sums.merge(features.name(i), features.value(i), Double::sum);
      }
    }
    example.addAll(
        sums.entrySet().stream().map(sum -> new Feature(sum.getKey(), sum.getValue())).toList());
    return example;
  }

  /** Tribuo has a row of weights for each label, where a classifier has the log odds of yes. */
  private record Layout(ImmutableFeatureMap names, int yes) {
    void fill(DenseMatrix rows, Weights start) {
      for (int id = 0; id < names.size(); id++) {
        rows.set(yes, id, start.get(names.get(id).getName()));
      }
    }

    double logOdds(DenseMatrix rows, int id) {
      return rows.get(yes, id) - rows.get(1 - yes, id);
    }

    Map<String, Double> read(DenseMatrix rows, double bias, Weights start) {
      Map<String, Double> weights = start.toEditable();
      for (int id = 0; id < names.size(); id++) {
        weights.put(names.get(id).getName(), logOdds(rows, id));
      }
      weights.values().removeIf(weight -> Math.abs(weight) < LEAST_WEIGHT);
      weights.merge(Classifier.BIAS, bias, Double::sum);
      return weights;
    }

    /** The name of a cell of the matrix of transitions, counted by rows. */
    String transition(int pair) {
      return Classifier.transition(pair / 2 == yes ? 1 : 0, pair % 2 == yes ? 1 : 0);
    }
  }

  /**
   * A trainer takes no first weights, and a trained field does not show its transitions. But the
   * optimiser is handed them all.
   */
  private static final class Watched extends AdaGrad {
    private final List<Tensor> tensors = new ArrayList<>();
    private final Consumer<Tensor[]> setUp;

    Watched(Consumer<Tensor[]> setUp) {
      super(RATE, DAMPING);
      this.setUp = setUp;
    }

    @Override
    public void initialise(Parameters parameters) {
      super.initialise(parameters);
      setUp.accept(parameters.get());
      tensors.addAll(List.of(parameters.get()));
    }

    @Override
    public Watched copy() {
      return this;
    }
  }
}
