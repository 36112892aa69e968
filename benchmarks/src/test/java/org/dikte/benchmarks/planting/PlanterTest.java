package org.dikte.benchmarks.planting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PlanterTest {
  @Test
  void changesOneOfTwoStatements() throws IOException {
    String report =
        "FINDINGS: A 5 mm nodule lies in the left apex. No pneumothorax.\n"
            + "IMPRESSION: 1. Left apex nodule, 5 mm. 2. No pneumothorax.";
    assertThat(changedSentences("en", report))
        .containsEntry(Mistake.SIDE_IN_IMPRESSION, "Right apex nodule, 5 mm.")
        .containsEntry(Mistake.SIDE_IN_FINDINGS, "A 5 mm nodule lies in the right apex.")
        .hasEntrySatisfying(Mistake.UNIT_SWAPPED, changed -> assertThat(changed).contains("5 cm"))
        .hasEntrySatisfying(
            Mistake.NEGATION_DROPPED,
            changed -> assertThat(changed).contains("neumothorax").doesNotContain("No "));
  }

  @Test
  void givesAnImpressionToAReportWithoutOne() throws IOException {
    assertThat(changedSentences("tr", "Sol böbrekte 8 mm'lik kist izlendi."))
        .isEqualTo(
            Map.of(
                Mistake.SIDE_RESTATED, "Sağ böbrekte 8 mm'lik kist izlendi.",
                Mistake.UNIT_RESTATED, "Sol böbrekte 8 cm'lik kist izlendi."));
  }

  private static Map<Mistake, String> changedSentences(String language, String report)
      throws IOException {
    return Planter.plant(language, "", report, new Random(1)).stream()
        .collect(Collectors.toMap(Planted::mistake, p -> p.text().substring(p.start(), p.end())));
  }
}
