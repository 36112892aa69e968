package org.dikte.recognizer.search;

import static org.dikte.acoustic.scoring.AcousticScores.IMPOSSIBLE;
import static org.dikte.recognizer.search.Nodes.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.function.IntBinaryOperator;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;

/**
 * The roots of the lexical trees, one for each state of the grammar that the search has reached.
 *
 * <p>A root is the offset of its record: the root it backs off to and the score of that, its {@link
 * #firstPhones} in two halves, then for each first phone a branch and the best score of any word
 * that starts so, backing off included. All fillers hang under the phone of silence, and lead back
 * to their own state.
 */
final class Roots implements Grammar.ArcVisitor {
  private static final int HEADER = 4;

  private final Hmms hmms;
  private final Pronunciations pronunciations;
  private final Grammar grammar;
  private final Weights weights;
  private final Entries entries;
  private final IntBinaryOperator newBranch;
  private final Int2IntOpenHashMap byState = new Int2IntOpenHashMap();
  private int[] records = new int[1024];
  private int size;

  /** {@code newBranch} makes the node for a range of entries. */
  Roots(
      Hmms hmms,
      Pronunciations pronunciations,
      Grammar grammar,
      Weights weights,
      Entries entries,
      IntBinaryOperator newBranch) {
    this.hmms = hmms;
    this.pronunciations = pronunciations;
    this.grammar = grammar;
    this.weights = weights;
    this.entries = entries;
    this.newBranch = newBranch;
    byState.defaultReturnValue(NONE);
  }

  void clear() {
    byState.clear();
    size = 0;
  }

  int of(int state) {
    int root = byState.get(state);
    return root == NONE ? create(state) : root;
  }

  /** The root to back off to, or {@link Nodes#NONE}. */
  int backoff(int root) {
    return records[root];
  }

  int backoffScore(int root) {
    return records[root + 1];
  }

  /** A bit for each phone that a word or filler can start with here, backing off included. */
  long firstPhones(int root) {
    return (long) records[root + 3] << Integer.SIZE | Integer.toUnsignedLong(records[root + 2]);
  }

  /** The branch of the root's own words that start with a phone, or {@link Nodes#NONE}. */
  int branch(int root, int phone) {
    return records[root + HEADER + 2 * phone];
  }

  int lookAheadOf(int root, int phone) {
    return records[root + HEADER + 2 * phone + 1];
  }

  /** The best score of going on with one of a set of phones. */
  int lookAhead(int root, long phones) {
    int best = IMPOSSIBLE;
    for (long rest = phones; rest != 0; rest &= rest - 1) {
      best = Math.max(best, lookAheadOf(root, Long.numberOfTrailingZeros(rest)));
    }
    return best;
  }

  @Override
  public void visit(int word, float log10Probability, int nextState) {
    entries.addWord(word, weights.language(log10Probability) + weights.word, nextState);
  }

  private int create(int state) {
    int lower = grammar.backoffState(state);
    int backoff = lower == Grammar.NO_STATE ? NONE : of(lower);
    int backoffScore = backoff == NONE ? 0 : weights.language(grammar.log10Backoff(state));
    int phoneCount = hmms.phones().size();
    int root = size;
    size += HEADER + 2 * phoneCount;
    records = IntArrays.grow(records, size);
    records[root] = backoff;
    records[root + 1] = backoffScore;
    records[root + 2] = 0;
    records[root + 3] = 0;
    for (int phone = 0; phone < phoneCount; phone++) {
      int below =
          backoff == NONE || phone == hmms.silence() ? IMPOSSIBLE : lookAheadOf(backoff, phone);
      set(root, phone, NONE, below == IMPOSSIBLE ? IMPOSSIBLE : below + backoffScore);
    }
    addWords(root, state);
    addFillers(root, state);
    byState.put(state, root);
    return root;
  }

  private void addWords(int root, int state) {
    int from = entries.count();
    grammar.forEachArc(state, this);
    int to = entries.count();
    entries.sortByPhone(from, to, 0);
    for (int start = from, end; start < to; start = end) {
      end = entries.endOfRun(start, to, 0);
      int phone = entries.phone(start, 0);
      int best = Math.max(lookAheadOf(root, phone), entries.bestScore(start, end));
      set(root, phone, newBranch.applyAsInt(start, end), best);
    }
  }

  /** A pause looks ahead to the word after it; else it would crowd words out of the beam. */
  private void addFillers(int root, int state) {
    int from = entries.count();
    for (int p = pronunciations.first(Pronunciations.FILLER);
        p != Pronunciations.NONE;
        p = pronunciations.next(p)) {
      entries.add(
          p, pronunciations.phone(p, 0) == hmms.silence() ? weights.silence : weights.noise, state);
    }
    int bestWord = lookAhead(root, AcousticScores.allPhones(hmms.phones().size()));
    int best = entries.bestScore(from, entries.count()) + (bestWord == IMPOSSIBLE ? 0 : bestWord);
    set(root, hmms.silence(), newBranch.applyAsInt(from, entries.count()), best);
  }

  private void set(int root, int phone, int branch, int lookAhead) {
    records[root + HEADER + 2 * phone] = branch;
    records[root + HEADER + 2 * phone + 1] = lookAhead;
    if (lookAhead > IMPOSSIBLE) {
      records[root + 2 + phone / Integer.SIZE] |= 1 << (phone % Integer.SIZE);
    }
  }
}
