package org.dikte.reports.correction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class CorrectionTest {
  private static final Change MADE = new Change(5, 11, "floral", "pleural", 0.9, "");
  private static final Change HELD = new Change(0, 4, "know", "no", 0.9, "negation");
  private static final Correction CORRECTION =
      new Correction("know floral effusion", List.of(MADE), List.of(HELD));

  @Test
  void aChangeCanBeUndoneAndMadeAgain() {
    assertThat(CORRECTION.text()).isEqualTo("know pleural effusion");
    assertThat(CORRECTION.undo(MADE).text()).isEqualTo("know floral effusion");
    assertThat(CORRECTION.undo(MADE).accept(MADE)).isEqualTo(CORRECTION);
    assertThatThrownBy(() -> CORRECTION.undo(HELD)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void anAcceptedSuggestionDisplacesWhatItOverlaps() {
    assertThat(CORRECTION.accept(HELD).text()).isEqualTo("no pleural effusion");
    Change wide = new Change(0, 11, "know floral", "no focal", 0.4, "negation");
    Correction other = new Correction(CORRECTION.original(), List.of(MADE), List.of(wide));
    assertThat(other.accept(wide).text()).isEqualTo("no focal effusion");
    assertThat(other.accept(wide).suggestions()).containsExactly(MADE);
  }
}
