package org.dikte.recognizer.joining;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.dikte.recognizer.search.Lattice.Edge;

class ChainsTest {
  private static final int END = 12;

  @Property(tries = 200, seed = "3")
  void thePathsOfALatticeAreItsChainsWhateverTheirTimes(@ForAll long seed) {
    Random random = new Random(seed);
    Chains chains = new Chains();
    List<String> wanted = new ArrayList<>();
    for (int chain = 0; chain < 8; chain++) {
      List<Edge> words = new ArrayList<>();
      StringBuilder text = new StringBuilder();
      for (int count = random.nextInt(4); count > 0; count--) {
        int start = random.nextInt(-3, END + 3);
        words.add(
            new Edge(random.nextInt(3), 0, start, start + random.nextInt(1, 5), 0, 0, 0, 0, 0));
        text.append(words.get(words.size() - 1).word());
      }
      int score = -random.nextInt(1000);
      chains.add(words, 0, END, score);
      wanted.add(text + ":" + score);
    }

    List<String> found = new ArrayList<>();
    walk(chains.edges(), 0, 1, "", 0, found);

    assertThat(found).containsExactlyInAnyOrderElementsOf(wanted);
  }

  @Property(tries = 300, seed = "4")
  void eachVariationChangesTheReadingAndHasWordsOnBothSides(
      @ForAll @Size(min = 1, max = 7) List<@IntRange(max = 3) Integer> reading,
      @ForAll @Size(min = 1, max = 7) List<@IntRange(max = 3) Integer> other) {
    Set<Variation> variations = new LinkedHashSet<>();
    Variation.collect(reading, other, variations);

    assertThat(variations.isEmpty()).isEqualTo(reading.equals(other));
    for (Variation variation : variations) {
      assertThat(variation.to()).isGreaterThan(variation.from());
      assertThat(variation.words()).isNotEmpty();
      assertThat(variation.within(reading, 0, reading.size())).isNotEqualTo(reading);
    }
  }

  private static void walk(
      List<Edge> edges, int frame, long followers, String text, int score, List<String> found) {
    if (frame == END) {
      found.add(text + ":" + score);
    }
    for (Edge edge : edges) {
      if (edge.start() == frame && (followers >> edge.first() & 1) != 0) {
        String longer = edge.isFiller() ? text : text + edge.word();
        walk(edges, edge.end(), edge.followers(), longer, score + edge.score(), found);
      }
    }
  }
}
