package org.dikte.lexicon.variants;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.variants.Contest.Challenger;
import org.dikte.lexicon.variants.Proposal.Source;
import org.junit.jupiter.api.Test;

class VariantChooserTest {
  private static final double LANGUAGE_WEIGHT = 10;
  private static final Candidate HILLAR = new Candidate("hilar", List.of("HH", "IH", "L", "ER"));
  private static final Candidate HEELAR = new Candidate("hilar", List.of("HH", "IY", "L", "ER"));

  @Test
  void choosesWhatMendsAnotherSpeakerAndSaysWhy() {
    List<Variant> chosen = choose(missed("ann", "a1", Source.EDIT), missed("bob", "b1"));

    assertThat(chosen)
        .containsExactly(
            new Variant(
                "hilar",
                Pronunciation.of("HH IH L ER"),
                "by editing phones; mends 2 (a1, b1), breaks 0; gains 0.95 on other speakers"));
  }

  @Test
  void givesTheProposingSpeakerNoSay() {
    Contest other = new Contest("hilar", "bob", "b1", 50, 0, List.of(), List.of());

    assertThat(choose(missed("ann", "a1", Source.EDIT), missed("ann", "a2"), other)).isEmpty();
  }

  @Test
  void letsTwoProposersConfirmEachOther() {
    assertThat(choose(missed("ann", "a1", Source.EDIT), missed("bob", "b1", Source.EDIT)))
        .hasSize(1);
  }

  @Test
  void checksOneSpeakerOnOtherRecordings() {
    assertThat(choose(missed("ann", "a1", Source.EDIT), missed("ann", "a2"))).hasSize(1);
    assertThat(choose(missed("ann", "a1", Source.EDIT), missed("ann", "a1"))).isEmpty();
  }

  @Test
  void needsNoSecondWitnessForTheSpellingOrWhenToldSo() {
    List<Contest> one = List.of(missed("ann", "a1", Source.PHONE_LOOP));

    assertThat(choose(missed("ann", "a1", Source.G2P))).hasSize(1);
    assertThat(VariantChooser.choose(one, LANGUAGE_WEIGHT, new ChoiceOptions(10, 0.1, true, 1)))
        .hasSize(1);
  }

  @Test
  void ignoresWhatNoneOfTheseContestsProposed() {
    assertThat(choose(missed("ann", "a1"), missed("bob", "b1"))).isEmpty();
  }

  @Test
  void refusesAVariantThatStealsMoreThanItMends() {
    assertThat(
            choose(
                missed("ann", "a1", Source.EDIT),
                missed("bob", "b1"),
                otherWord("ann", 200),
                otherWord("bob", 200)))
        .isEmpty();
  }

  @Test
  void lowersTheWeightUntilNothingIsStolen() {
    List<Variant> chosen =
        choose(missed("ann", "a1", Source.EDIT), missed("bob", "b1"), otherWord("bob", 55));

    assertThat(chosen).hasSize(1);
    assertThat(chosen.get(0).pronunciation().probability()).isEqualTo(0.1);
    assertThat(chosen.get(0).evidence()).contains("mends 2", "breaks 0");
  }

  @Test
  void stopsWhenASecondCandidateHasNothingLeftToGain() {
    List<Proposal> both =
        List.of(new Proposal(HEELAR, Source.EDIT, ""), new Proposal(HILLAR, Source.EDIT, ""));
    List<Challenger> scores = List.of(new Challenger(HEELAR, 20), new Challenger(HILLAR, 60));

    assertThat(
            choose(
                new Contest("hilar", "ann", "a1", -50, 0, both, scores),
                new Contest("hilar", "bob", "b1", -50, 0, both, scores)))
        .extracting(Variant::candidate)
        .containsExactly(HILLAR);
  }

  private static List<Variant> choose(Contest... contests) {
    return VariantChooser.choose(List.of(contests), LANGUAGE_WEIGHT, ChoiceOptions.DEFAULT);
  }

  /** "hilar" loses by 50, and would win by 60 as HILLAR. */
  private static Contest missed(String speaker, String recording, Source... proposedBy) {
    List<Proposal> proposals =
        Stream.of(proposedBy).map(source -> new Proposal(HILLAR, source, "")).toList();
    return new Contest(
        "hilar", speaker, recording, -50, 0, proposals, List.of(new Challenger(HILLAR, 60)));
  }

  /** "pillar" wins with a score of 50. */
  private static Contest otherWord(String speaker, double hillar) {
    return new Contest(
        "pillar", speaker, "p", 50, 0, List.of(), List.of(new Challenger(HILLAR, hillar)));
  }
}
