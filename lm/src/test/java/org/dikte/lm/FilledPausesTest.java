package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dikte.lm.Models.words;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FilledPausesTest {
  private static final List<String> SPOKEN =
      List.of(
          "um lungs are clear and uh heart is normal",
          "um um lungs are clear and heart is normal",
          "lungs are clear and heart is normal",
          "lungs are clear and heart is normal");

  private final FilledPauses pauses =
      FilledPauses.learn(
          Corpus.of(IntStream.range(0, 2000).mapToObj(i -> words(SPOKEN.get(i % 4))).toList()),
          List.of("um", "uh", "er"));

  @Test
  void ratesDependOnTheNeighboursAndBackOffToTheOverallRate() {
    assertThat(pauses.rate()).isCloseTo(3.0 / 32, within(1e-3));
    assertThat(pauses.rate("<s>", "lungs")).isCloseTo(0.5, within(0.02));
    assertThat(pauses.rate("and", "spleen")).isCloseTo(0.25, within(0.02));
    assertThat(pauses.rate("are", "clear")).isLessThan(0.005);
    assertThat(pauses.rate("new", "words")).isCloseTo(pauses.rate(), within(1e-9));
  }

  @Test
  void conditioningOnlyAddsPausesAtTheirRates() {
    Corpus finished = Corpus.of(Collections.nCopies(2000, words("lungs are clear and heart")));

    List<String> lines = lines(pauses.condition(finished, 7));

    assertThat(lines)
        .map(line -> line.replaceAll("u[mh] | u[mh]$", "").replaceAll(" u[mh]$", ""))
        .containsOnly("lungs are clear and heart");
    assertThat(share(lines, "um .*")).isCloseTo(0.5, within(0.04));
    assertThat(share(lines, "um um .*")).isCloseTo(0.125, within(0.03));
    assertThat(share(lines, ".* and uh .*")).isCloseTo(0.25, within(0.04));
    assertThat(lines(pauses.condition(finished, 7))).isEqualTo(lines);
    assertThat(lines(pauses.condition(finished, 8))).isNotEqualTo(lines);
  }

  @Test
  void anOpenFragmentStaysOpen() {
    Corpus fragment = new Corpus.Builder().addFragment(words("are clear"), false, false).build();

    assertThat(pauses.condition(fragment, 1).ids(0))
        .startsWith(Vocabulary.UNKNOWN)
        .endsWith(Vocabulary.UNKNOWN);
  }

  @Test
  void textWithoutPausesTeachesNone() {
    FilledPauses none = FilledPauses.learn(Models.corpus("a b c d e f"), List.of("um"));

    assertThat(none.rate()).isZero();
    assertThat(lines(none.condition(Models.corpus("a x"), 1))).containsExactly("a x");
  }

  private static List<String> lines(Corpus text) {
    return IntStream.range(0, text.sentenceCount())
        .mapToObj(i -> String.join(" ", text.sentence(i)))
        .toList();
  }

  private static double share(List<String> lines, String pattern) {
    return (double) lines.stream().filter(line -> line.matches(pattern)).count() / lines.size();
  }
}
