package org.dikte.corpora.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.corpora.scoring.AlignmentTest.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class EvaluationTest {
  private static final Map<String, Predicate<String>> CATEGORIES =
      Map.of("sides", Set.of("left", "right")::contains, "negations", "no"::equals);

  private static final Evaluation EVALUATION =
      Evaluation.of(
          List.of(
              trial("a", "ann", "no left rib", "left rib", "right rib", "no left rib"),
              trial("b", "bob", "left arm is light", "a b c d", "right arm is right up"),
              trial("c", "bob", "all is well", "all is well", "all is well")),
          CATEGORIES);

  private static Trial trial(String id, String speaker, String said, String first, String... best) {
    return new Trial(
        id, speaker, words(said), Stream.of(best).map(AlignmentTest::words).toList(), words(first));
  }

  /** Characters: 7 edits for "no left" to "right", 4 + 1 + 3 in the second, of 39. */
  @Test
  void theTextHasEveryFigure() {
    assertThat(EvaluationText.render(EVALUATION))
        .isEqualTo(
            """
            3 recordings, 10 words

            WER              50.00%   95% interval 0.00% to 75.00%
            Errors                5   3 substitutions, 1 deletion, 1 insertion
            Correct          60.00%   not counting insertions
            Accuracy         50.00%   counting insertions
            CER              35.90%   errors in characters
            First-pass WER   50.00%   before rescoring
            Oracle WER       30.00%   best of the n-best

            Words that matter most
              Kind       Words  Sub  Del  Ins      WER
              negations      1    0    1    0  100.00%
              sides          2    2    0    1  150.00%

            By speaker
              Speaker  Words  Sub  Del  Ins     WER
              ann          3    1    1    0  66.67%
              bob          7    2    0    1  42.86%

            Commonest confusions
              Said       Heard      Times
              left       right          2
              light      up             1
              no         (nothing)      1
              (nothing)  right          1
            """);
  }

  @Test
  void jsonHasDecimalPoints() {
    assertThat(EvaluationJson.render(EVALUATION))
        .startsWith("{\n  \"words\": 10,")
        .contains("\"wer\": 50.00,", "\"oracle_wer\": 30.00,", "\"wer\": 42.86\n");
  }

  @Test
  void thePageMarksErrorsAndKeepsTextAsText() {
    Trial trial = trial("<script>", "", "left <b> ş", "", "right <b>");
    Document page = Jsoup.parse(EvaluationHtml.render(Evaluation.of(List.of(trial), CATEGORIES)));
    assertThat(page.select("script, b")).isEmpty();
    assertThat(page.select("article h3").text()).isEqualTo("<script>");
    assertThat(page.select("article .critical > *").eachText()).containsExactly("left", "right");
    assertThat(page.select("article .error del").text()).isEqualTo("ş");
  }

  @Test
  void aRecordingWithoutHypothesesIsAllDeletions() {
    Evaluation evaluation = Evaluation.of(List.of(trial("a", "", "no mass", "")), Map.of());
    assertThat(evaluation.oracle()).isEqualTo(new ErrorCounts(0, 0, 2, 0));
    assertThat(evaluation.interval()).isEmpty();
    assertThat(evaluation.bySpeaker()).isEmpty();
  }

  /** 400 one-word recordings at 20%: the binomial interval is 20 ± 1.96 × 2. */
  @Test
  void theIntervalAgreesWithTheory() {
    List<ErrorCounts> counts =
        new ArrayList<>(Collections.nCopies(320, new ErrorCounts(1, 0, 0, 0)));
    counts.addAll(Collections.nCopies(80, new ErrorCounts(0, 1, 0, 0)));
    ConfidenceInterval interval = ConfidenceInterval.of(counts).orElseThrow();
    assertThat(interval.lowPercent()).isBetween(15.6, 16.6);
    assertThat(interval.highPercent()).isBetween(23.4, 24.4);
  }

  @Test
  @Timeout(60)
  void anHourOfSpeechIsScored() {
    List<String> said = new Random(4).ints(12_000, 1000, 3000).mapToObj(i -> "w" + i).toList();
    List<List<String>> nBest = new ArrayList<>();
    for (int every = 10; every < 20; every++) {
      List<String> heard = new ArrayList<>(said);
      for (int i = 0; i < heard.size(); i += every) {
        heard.set(i, "x" + heard.get(i));
      }
      nBest.add(heard);
    }
    Evaluation evaluation =
        Evaluation.of(List.of(new Trial("a", "", said, nBest, List.of())), Map.of());
    assertThat(evaluation.total()).isEqualTo(new ErrorCounts(10_800, 1200, 0, 0));
    assertThat(evaluation.oracle().errors()).isEqualTo(632);
    assertThat(evaluation.recordings().get(0).characterErrors()).isEqualTo(1200);
  }
}
