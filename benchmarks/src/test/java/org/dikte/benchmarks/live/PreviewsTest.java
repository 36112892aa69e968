package org.dikte.benchmarks.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PreviewsTest {
  private final Previews previews = new Previews();

  /** Shows the words one after another, the first at time 1. */
  private void show(String text) {
    List<String> words = words(text);
    for (int count = 1; count <= words.size(); count++) {
      previews.add(words.subList(0, count), count);
    }
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  @Test
  void aWrongWordIsShownAndAMissingOneWaitsForTheFinalText() {
    show("no plural");
    assertThat(previews.end(words("no pleural effusion"), 9, true)).containsExactly(1L, 2L, 9L);
  }

  @Test
  void aWordThatIsSplitLaterDelaysNoOther() {
    show("no airspace opacity is seen");
    assertThat(previews.end(words("no air space opacity is seen"), 9, true))
        .containsExactly(1L, 2L, 3L, 3L, 4L, 5L);
  }

  @Test
  void aWordTooManyHastensOnlyTheNext() {
    show("no air space opacity is seen");
    assertThat(previews.end(words("no airspace opacity is seen"), 9, true))
        .containsExactly(1L, 2L, 3L, 5L, 6L);
  }

  @Test
  void wordsPastTheCutOfALongStretchBelongToTheNextSegment() {
    show("lungs are clear heart is");
    assertThat(previews.end(words("lungs are clear"), 6, false)).containsExactly(1L, 2L, 3L);
    assertThat(previews.end(words("heart is normal"), 9, true)).containsExactly(4L, 5L, 9L);
    assertThat(previews.end(words("heart"), 12, true)).containsExactly(12L);
  }
}
