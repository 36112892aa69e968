package org.dikte.benchmarks.synthesis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * One speaker's lapses, from a model of planning load: people hesitate where a clause begins and
 * before a long word, and each has a rate and a favourite sound. It knows no rates by word and
 * reads no corpus, so it shares nothing with the conditioning that {@code FilledPauses} learns from
 * literal text. The rates are made up, and the phrases are model-written.
 */
final class Disfluencies {
  private static final double HESITATION_AT_CLAUSE = 0.16;
  private static final double HESITATION_PER_LETTER = 0.006;
  private static final double REPETITION_OF_SHORT_WORD = 0.03;
  private static final int SHORT_WORD_LETTERS = 4;
  private static final double REPAIR = 0.08;
  private static final double ASIDE_AT_CLAUSE = 0.02;
  private static final double OPENING = 0.3;
  private static final double CLOSING = 0.5;

  /** A slip puts one word of a group for another. */
  private static final List<List<String>> CONFUSABLE =
      phrases(
          "left right",
          "upper middle lower",
          "mild moderate severe",
          "small large",
          "anterior posterior",
          "medial lateral",
          "proximal distal",
          "millimeters centimeters",
          "two three four five six seven eight nine");

  private static final List<List<String>> EDITING_TERMS =
      phrases("correction", "correction", "sorry", "i mean", "excuse me", "make that");
  private static final List<List<String>> OPENINGS =
      phrases(
          "okay",
          "next patient",
          "okay next case",
          "this is the next dictation",
          "good morning this is radiology dictating",
          "all right here we go");
  private static final List<List<String>> ASIDES =
      phrases("let me see", "hold on", "one moment please", "let me look at the prior", "okay");
  private static final List<List<String>> CLOSINGS =
      phrases(
          "end of dictation",
          "end of dictation thank you",
          "end of report",
          "thank you",
          "that's it thanks",
          "please send a copy to the referring doctor");

  private final RandomGenerator random;
  private final double hesitancy;
  private final double shareOfUm;
  private final List<Cue> said = new ArrayList<>();

  Disfluencies(RandomGenerator random) {
    this.random = random;
    hesitancy = random.nextDouble(0.3, 1.7);
    shareOfUm = random.nextDouble(0.1, 0.8);
  }

  List<Cue> addTo(List<Cue> fluent) {
    maybeSay(OPENING, OPENINGS);
    boolean startsClause = true;
    for (int i = 0; i < fluent.size(); i++) {
      Cue cue = fluent.get(i);
      if (startsClause && i > 0) {
        maybeSay(ASIDE_AT_CLAUSE, ASIDES);
      }
      maybeHesitate(
          startsClause ? HESITATION_AT_CLAUSE : HESITATION_PER_LETTER * cue.word().length(),
          startsClause);
      maybeSlip(cue.word());
      maybeFalseStart(fluent.subList(i, Math.min(i + 2, fluent.size())));
      said.add(cue);
      startsClause = cue.pauseAfter();
    }
    Cue.pauseAfterLast(said);
    maybeSay(CLOSING, CLOSINGS);
    return said;
  }

  /** Filled pauses are drawn out, and "um" is followed by silence more often than "uh" is. */
  private void maybeHesitate(double chance, boolean startsClause) {
    if (happens(chance * hesitancy)) {
      if (!startsClause && happens(0.3)) {
        Cue.pauseAfterLast(said);
      }
      boolean um = happens(shareOfUm);
      said.add(new Cue(um ? "um" : "uh", random.nextDouble(0.4, 0.9), happens(um ? 0.7 : 0.4)));
    }
  }

  private void maybeSlip(String meant) {
    Optional<List<String>> group =
        CONFUSABLE.stream().filter(words -> words.contains(meant)).findFirst();
    if (group.isPresent() && happens(REPAIR)) {
      List<String> others = group.get().stream().filter(word -> !word.equals(meant)).toList();
      said.add(Cue.of(pick(others)).thenPause());
      maybeHesitate(HESITATION_AT_CLAUSE, true);
      pick(EDITING_TERMS).forEach(word -> said.add(Cue.of(word)));
    }
  }

  /** Says a short word, and at times the one after it, before starting on them again. */
  private void maybeFalseStart(List<Cue> coming) {
    Cue first = coming.get(0);
    if (first.word().length() <= SHORT_WORD_LETTERS
        && !first.pauseAfter()
        && happens(REPETITION_OF_SHORT_WORD * hesitancy)) {
      said.addAll(happens(0.3) ? coming : List.of(first));
      if (happens(0.5)) {
        Cue.pauseAfterLast(said);
      }
    }
  }

  private void maybeSay(double chance, List<List<String>> phrases) {
    if (happens(chance)) {
      pick(phrases).forEach(word -> said.add(Cue.of(word)));
      Cue.pauseAfterLast(said);
    }
  }

  private boolean happens(double chance) {
    return random.nextDouble() < chance;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<List<String>> phrases(String... phrases) {
    return List.of(phrases).stream().map(phrase -> List.of(phrase.split(" "))).toList();
  }
}
