package org.dikte.recognizer.ctc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dikte.recognizer.ScriptedNetwork.ALPHABET;
import static org.dikte.recognizer.ScriptedNetwork.TOKENS;
import static org.dikte.recognizer.ScriptedNetwork.framesOf;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.dikte.corpora.language.LanguagePack;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  private static final int FRAMES = 6;
  private static final String LIKELY = "_|ab";

  @ParameterizedTest
  @CsvSource({
    "lobe, _ll_o_be_|_, false, true",
    "lobe, _l_o_w_|_, false, false",
    "all, a_ll_|, false, false",
    "all, a_l_l|, false, true",
    "a, _a_, false, false",
    "a, _a_, true, true",
    "x-ray, x|ray|, false, true"
  })
  void theOddsTellWhetherAWordWasWritten(String word, String frames, boolean last, boolean written)
      throws IOException {
    double odds = Spelling.logOdds(letters(), word, Arrays.asList(framesOf(frames)), last);

    assertThat(written ? odds : -odds).isGreaterThan(4);
  }

  @Property(tries = 30, seed = "3")
  void theOddsAreThoseOfEveryPathCounted(
      @ForAll @Chars({'a', 'b'}) @StringLength(min = 1, max = 3) String word, @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    float[][] logits = new float[FRAMES][TOKENS.length()];
    for (float[] frame : logits) {
      Arrays.fill(frame, -99);
      double[] odds = random.doubles(LIKELY.length(), 0.05, 1).toArray();
      for (int token = 0; token < odds.length; token++) {
        frame[token] = (float) Math.log(odds[token] / Arrays.stream(odds).sum());
      }
    }
    double written = 0;
    for (int path = 0; path < 1 << 2 * FRAMES; path++) {
      StringBuilder tokens = new StringBuilder();
      double probability = 1;
      for (int frame = 0; frame < FRAMES; frame++) {
        int token = path >> 2 * frame & 3;
        tokens.append(LIKELY.charAt(token));
        probability *= Math.exp(logits[frame][token]);
      }
      String text = tokens.toString().replaceAll("(.)\\1+", "$1").replace("_", "");
      written += text.matches("\\|*" + word + "\\|+") ? probability : 0;
    }

    assertThat(Spelling.logOdds(letters(), word, List.of(logits), false))
        .isCloseTo(Math.log(written / (1 - written)), within(1e-4));
  }

  private static Letters letters() throws IOException {
    return new Letters(ALPHABET, LanguagePack.load("en"));
  }
}
