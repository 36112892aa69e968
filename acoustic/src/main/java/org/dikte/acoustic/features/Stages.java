package org.dikte.acoustic.features;

import edu.cmu.sphinx.frontend.BaseDataProcessor;
import edu.cmu.sphinx.frontend.Data;
import edu.cmu.sphinx.frontend.DataProcessor;
import edu.cmu.sphinx.frontend.DoubleData;
import edu.cmu.sphinx.frontend.transform.DiscreteCosineTransform;
import edu.cmu.sphinx.frontend.transform.DiscreteCosineTransform2;
import edu.cmu.sphinx.frontend.transform.Lifter;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A row of Sphinx4's stages, which pull their input, turned around so that it is pushed. */
final class Stages {
  private final Queue<Data> input = new ArrayDeque<>();
  private final DataProcessor output;
  private final int sampleRate;

  Stages(FeatureSettings settings, List<DataProcessor> stages) {
    sampleRate = settings.sampleRate();
    DataProcessor previous =
        new BaseDataProcessor() {
          @Override
          public @Nullable Data getData() {
            return input.poll();
          }
        };
    for (DataProcessor stage : stages) {
      stage.setPredecessor(previous);
      stage.initialize();
      previous = stage;
    }
    output = previous;
  }

  /** From the powers of the mel bands to cepstra. */
  static Stages cepstra(FeatureSettings settings) {
    DataProcessor cosines =
        settings.text("-transform").equals("dct")
            ? new DiscreteCosineTransform2(settings.bandCount(), FeatureSettings.CEPSTRA)
            : new DiscreteCosineTransform(settings.bandCount(), FeatureSettings.CEPSTRA);
    int lifter = (int) settings.number("-lifter");
    return new Stages(
        settings, lifter > 0 ? List.of(cosines, new Lifter(lifter)) : List.of(cosines));
  }

  /** Puts a signal before the next input. */
  void signal(Data signal) {
    input.add(signal);
  }

  /** Takes input that makes exactly one output. The stages may overwrite it. */
  double[] apply(double[] values) {
    input.add(new DoubleData(values, sampleRate, 0));
    Data data = output.getData();
    while (!(data instanceof DoubleData)) {
      data = output.getData();
    }
    return ((DoubleData) data).getValues();
  }
}
