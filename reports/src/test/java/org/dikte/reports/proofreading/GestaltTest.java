package org.dikte.reports.proofreading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class GestaltTest {
  @Provide
  Arbitrary<List<String>> words() {
    return Arbitraries.of("no", "mass", "is", "seen").list().ofMaxSize(12);
  }

  @Example
  void keepsTheLongestRunThoughShorterOnesWouldKeepMore() {
    assertThat(kept("a x b y c z p q", "p q a b c").toString()).isEqualTo("{6, 7}");
  }

  @Example
  void deletesTheFirstOfTwoTries() {
    assertThat(kept("the left the left lung", "the left lung").toString()).isEqualTo("{2, 3, 4}");
  }

  @Property(tries = 300, seed = "1")
  void whatIsKeptStandsInTheReportInOrder(
      @ForAll("words") List<String> transcript, @ForAll("words") List<String> report) {
    BitSet kept = Gestalt.kept(transcript, report);
    List<String> rest = report;
    for (int at : kept.stream().toArray()) {
      assertThat(rest).contains(transcript.get(at));
      rest = rest.subList(rest.indexOf(transcript.get(at)) + 1, rest.size());
    }
    assertThat(kept.isEmpty()).isEqualTo(transcript.stream().noneMatch(report::contains));
  }

  private static BitSet kept(String transcript, String report) {
    return Gestalt.kept(List.of(transcript.split(" ", -1)), List.of(report.split(" ", -1)));
  }
}
