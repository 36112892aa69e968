package org.dikte.recognizer.search;

import static org.dikte.acoustic.scoring.AcousticScores.IMPOSSIBLE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.Hmms.Position;

/** The slow and plain way: list every sequence of pronunciations that fits, and align each. */
public final class ExhaustiveSearch {
  /** The best score of each word sequence. */
  public final Map<List<Integer>, Long> scores = new HashMap<>();

  private final RandomTask task;
  private final Pronunciations pronunciations;
  private final Grammar grammar;
  private final Weights weights = new Weights(RandomTask.NO_PRUNING);

  public ExhaustiveSearch(
      RandomTask task, Pronunciations pronunciations, Grammar grammar, int start) {
    this.task = task;
    this.pronunciations = pronunciations;
    this.grammar = grammar;
    extend(List.of(), start, 0);
  }

  private void extend(List<Integer> said, int state, long score) {
    List<Integer> hmms = hmmsOf(said);
    if (2 * hmms.size() > task.frameCount()) {
      return;
    }
    long aligned = said.isEmpty() ? IMPOSSIBLE : align(hmms);
    if (grammar.isFinal(state) && aligned > IMPOSSIBLE / 2) {
      var words = said.stream().map(pronunciations::word).filter(word -> word >= 0).toList();
      scores.merge(words, score + aligned, Math::max);
    }
    for (int p = pronunciations.first(Pronunciations.FILLER); p >= 0; p = pronunciations.next(p)) {
      boolean silence = pronunciations.phone(p, 0) == task.hmms.silence();
      extend(plus(said, p), state, score + (silence ? weights.silence : weights.noise));
    }
    long backedOff = score;
    for (int from = state; from != Grammar.NO_STATE; from = grammar.backoffState(from)) {
      long before = backedOff + weights.word;
      grammar.forEachArc(
          from,
          (word, log10, next) -> {
            for (int p = pronunciations.first(word); p >= 0; p = pronunciations.next(p)) {
              int language =
                  weights.language(log10) + weights.language(pronunciations.log10Probability(p));
              extend(plus(said, p), next, before + language);
            }
          });
      backedOff += weights.language(grammar.log10Backoff(from));
    }
  }

  private List<Integer> hmmsOf(List<Integer> said) {
    List<Integer> phones = new ArrayList<>(List.of(task.hmms.silence()));
    List<Position> positions = new ArrayList<>();
    for (int p : said) {
      for (int i = 0; pronunciations.phone(p, i) != Pronunciations.END; i++) {
        boolean last = pronunciations.phone(p, i + 1) == Pronunciations.END;
        phones.add(pronunciations.phone(p, i));
        positions.add(
            i == 0
                ? last ? Position.SINGLE : Position.BEGIN
                : last ? Position.END : Position.INTERNAL);
      }
    }
    phones.add(task.hmms.silence());
    List<Integer> hmms = new ArrayList<>();
    for (int i = 0; i < positions.size(); i++) {
      int left = task.hmms.asContext(phones.get(i));
      int right = task.hmms.asContext(phones.get(i + 2));
      hmms.add(task.hmms.hmm(positions.get(i), phones.get(i + 1), left, right));
    }
    return hmms;
  }

  /** Viterbi over one chain of states; the state after the last stands for the exit. */
  private long align(List<Integer> chain) {
    long[] entering = new long[chain.size() * Hmms.STATES + 1];
    Arrays.fill(entering, 1, entering.length, IMPOSSIBLE);
    for (int frame = 0; frame < task.frameCount(); frame++) {
      int[] senones = task.score(frame, -1);
      long[] next = new long[entering.length];
      Arrays.fill(next, IMPOSSIBLE);
      for (int at = 0; at < entering.length - 1; at++) {
        int hmm = chain.get(at / Hmms.STATES);
        int from = at % Hmms.STATES;
        long score = entering[at] + senones[task.hmms.senone(hmm, from)];
        for (int to = from; to <= Hmms.STATES; to++) {
          long moved = score + task.hmms.transition(task.hmms.matrix(hmm), from, to);
          next[at - from + to] = Math.max(next[at - from + to], moved);
        }
      }
      entering = next;
    }
    return entering[entering.length - 1];
  }

  private static List<Integer> plus(List<Integer> said, int pronunciation) {
    List<Integer> longer = new ArrayList<>(said);
    longer.add(pronunciation);
    return longer;
  }
}
