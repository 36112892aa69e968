package org.dikte.learning.experiment.isolated;

import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalDouble;

/**
 * All the runs at one level of noise.
 *
 * @param snrDecibels empty for the recordings as they are
 */
public record Series(OptionalDouble snrDecibels, List<Run> runs) {
  List<Run.Answer> answers() {
    return runs.stream().flatMap(run -> run.answers().stream()).toList();
  }

  /** The ratio as the user wrote it, or empty. */
  String snr() {
    return snrDecibels.isEmpty()
        ? ""
        : BigDecimal.valueOf(snrDecibels.getAsDouble()).stripTrailingZeros().toPlainString();
  }
}
