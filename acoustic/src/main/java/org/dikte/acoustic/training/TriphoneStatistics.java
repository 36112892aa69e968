package org.dikte.acoustic.training;

import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dikte.acoustic.adaptation.Moments;

/** What each state of each triphone heard. The phone set bounds its size. For one thread. */
public final class TriphoneStatistics {
  private final Draft model;
  private final Map<Integer, Moments> byContext = new HashMap<>();

  public TriphoneStatistics(Draft model) {
    this.model = model;
  }

  /** Adds a recording that was aligned in context. */
  public void add(Occupancy occupancy) {
    float[] frame = new float[DIMENSIONS];
    for (int i = 0; i < occupancy.size; i++) {
      if (Contexts.phone(occupancy.contexts[i]) != model.phones.silence()) {
        occupancy.speech.copyFrame(occupancy.frames[i], frame);
        byContext
            .computeIfAbsent(occupancy.contexts[i], first -> new Moments(1, DIMENSIONS))
            .add(0, occupancy.shares[i], frame, 0);
      }
    }
  }

  /**
   * A model of tied triphones, with one Gaussian for each senone.
   *
   * @param senones how many the trees may have in all. There are fewer if the speech is too little,
   *     and never fewer than one for each state of each phone
   */
  public Draft tie(int senones) {
    SortedMap<Integer, Cluster> heard = new TreeMap<>();
    byContext.forEach((context, moments) -> heard.put(context, Cluster.of(moments, 0)));
    return new Forest(model, heard).grow(senones);
  }
}
