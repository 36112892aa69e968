package org.dikte.recognizer.search;

import static org.dikte.acoustic.scoring.AcousticScores.IMPOSSIBLE;
import static org.dikte.recognizer.search.ActiveHmms.STRIDE;
import static org.dikte.recognizer.search.ActiveHmms.origin;
import static org.dikte.recognizer.search.ActiveHmms.score;
import static org.dikte.recognizer.search.ActiveHmms.token;
import static org.dikte.recognizer.search.Nodes.CROSSING_SCORE;
import static org.dikte.recognizer.search.Nodes.END_EDGE;
import static org.dikte.recognizer.search.Nodes.FIRST_EDGE;
import static org.dikte.recognizer.search.Nodes.HMM;
import static org.dikte.recognizer.search.Nodes.MARK;
import static org.dikte.recognizer.search.Nodes.NEXT_PHONE;
import static org.dikte.recognizer.search.Nodes.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;

/**
 * Time-synchronous Viterbi beam search over a {@link Network}. It finds the words that maximise
 * acoustic likelihood plus weighted grammar probability.
 *
 * <p>A search belongs to one thread, and is worth reusing: its arrays and its network are kept
 * between utterances, though no result depends on that. Scores are kept relative to the best of the
 * frame before, so they do not overflow however long the utterance.
 */
public final class Search {
  private final Hmms hmms;
  private final SearchOptions options;
  private final Network network;
  private final Nodes nodes;
  private final ActiveHmms active;
  private final WordEnds wordEnds = new WordEnds();
  private final IntArrayList exits = new IntArrayList();

  /** For each frame, the most that a path could have gained in it. */
  private final IntArrayList ceilings = new IntArrayList();

  private final Traceback traceback;
  private final Foresight foresight;
  private final int beam;
  private final int wordBeam;

  private int frame;
  private int firstWordEndOfFrame;
  private long bestToken;
  private long offsets;
  private int threshold;

  /** Counts frames across utterances, to tell whether a junction was crossed in this one. */
  private int clock;

  public Search(Hmms hmms, Pronunciations pronunciations, Grammar grammar, SearchOptions options) {
    Weights weights = new Weights(options);
    this.hmms = hmms;
    this.options = options;
    this.network = new Network(hmms, pronunciations, grammar, weights);
    this.nodes = network.nodes;
    this.active = new ActiveHmms(hmms);
    this.traceback = new Traceback(wordEnds, hmms, pronunciations, grammar, weights);
    this.foresight = new Foresight(hmms, options.foresight());
    this.beam = AcousticScores.ofNats(options.beam());
    this.wordBeam = AcousticScores.ofNats(options.wordBeam());
  }

  /** Searches a whole utterance, from a state of the grammar. */
  public Lattice decode(AcousticScores scores, int state) {
    start(state);
    return finish(scores);
  }

  /** Starts an utterance, and abandons any that was under way. */
  public void start(int state) {
    while (active.end() > 0) {
      drop(active.end() - STRIDE);
    }
    network.trim();
    foresight.reset();
    frame = 0;
    offsets = 0;
    ceilings.clear();
    bestToken = token(0, WordEnds.origin(WordEnds.START, 0));
    wordEnds.truncate(0);
    long anyPhone = AcousticScores.allPhones(hmms.phones().size());
    wordEnds.add(Pronunciations.NONE, state, 0, bestToken, hmms.silence(), anyPhone);
    firstWordEndOfFrame = wordEnds.count();
    threshold = network.roots.lookAhead(network.roots.of(state), anyPhone) - beam;
    clock = (clock + 1) & Integer.MAX_VALUE;
    startWordsAfter(WordEnds.START);
  }

  /** Searches the frames that have arrived, but for the few that it needs to look ahead. */
  public void advance(AcousticScores scores) {
    while (frame + Foresight.FRAMES < scores.frameCount()) {
      step(foresight.moveTo(frame, scores));
    }
  }

  /** The finished words on the best path so far. */
  public List<Lattice.Edge> partial() {
    return traceback.path(WordEnds.wordEndOf(origin(bestToken)));
  }

  /** The word that follows the {@link #partial} ones, if the best path is near its end. */
  public OptionalInt endingWord() {
    for (int slot = 0; slot < active.end(); slot += STRIDE) {
      if (active.best(slot) == bestToken && network.nearsEndOfWord(active.node(slot))) {
        int word = network.entries.word(network.entry(active.node(slot)));
        return word == Pronunciations.FILLER ? OptionalInt.empty() : OptionalInt.of(word);
      }
    }
    return OptionalInt.empty();
  }

  /** Searches the remaining frames, and ends the utterance. */
  public Lattice finish(AcousticScores scores) {
    searchToEnd(scores);
    return traceback.lattice(
        AcousticScores.ofNats(options.latticeBeam()), frame, ceilings.clone(), offsets);
  }

  /** Searches a whole utterance, and gives the best score in each final state that is reached. */
  public SortedMap<Integer, Long> scoreFinalStates(AcousticScores scores, int state) {
    start(state);
    searchToEnd(scores);
    SortedMap<Integer, Long> best = new TreeMap<>();
    for (int end = firstWordEndOfFrame; end < wordEnds.count(); end++) {
      if (traceback.canStop(end)) {
        best.merge(wordEnds.state(end), offsets + wordEnds.score(end), Math::max);
      }
    }
    return best;
  }

  private void searchToEnd(AcousticScores scores) {
    while (frame < scores.frameCount()) {
      step(foresight.moveTo(frame, scores));
    }
    // At the last frame there is nothing left to save by pruning words.
    wordEnds.truncate(firstWordEndOfFrame);
    for (int slot = 0; slot < active.end(); slot += STRIDE) {
      if (active.nextPhone(slot) == Pronunciations.END
          && score(active.exit(slot)) > IMPOSSIBLE / 2) {
        endWord(slot);
      }
    }
  }

  private void step(int[] scores) {
    int offset = score(bestToken);
    offsets += offset;
    if (foresight.isOn()) {
      ceilings.add(foresight.best(frame) - offset);
    }
    bestToken = active.advance(scores, offset);
    frame++;
    clock = (clock + 1) & Integer.MAX_VALUE;
    int best = score(bestToken);
    int width = active.narrow(beam, best, options.maxHmms());
    threshold = best - width;
    prune();
    firstWordEndOfFrame = wordEnds.count();
    leaveHmms(best - (int) ((long) wordBeam * width / beam));
    for (int wordEnd = firstWordEndOfFrame; wordEnd < wordEnds.count(); wordEnd++) {
      startWordsAfter(wordEnd);
    }
  }

  /** One pass drops what is out of the beam and notes which HMMs may be left. */
  private void prune() {
    exits.clear();
    for (int slot = 0; slot < active.end(); ) {
      if (score(active.best(slot)) < threshold) {
        drop(slot);
      } else {
        if (score(active.exit(slot)) >= threshold + foresight.handicap(active.nextPhone(slot))) {
          exits.add(slot);
        }
        slot += STRIDE;
      }
    }
  }

  private void drop(int slot) {
    int node = active.node(slot);
    active.remove(slot);
    nodes.fields[active.node(slot) + MARK] = slot;
    nodes.fields[node + MARK] = NONE;
  }

  private void leaveHmms(int wordThreshold) {
    for (int i = 0; i < exits.size(); i++) {
      int slot = exits.getInt(i);
      int next = active.nextPhone(slot);
      if (next != Pronunciations.END) {
        follow(active.node(slot), active.exit(slot), threshold + foresight.handicap(next));
      } else if (score(active.exit(slot)) >= wordThreshold) {
        endWord(slot);
      }
    }
  }

  private void endWord(int slot) {
    int node = active.node(slot);
    int entry = network.entry(node);
    wordEnds.add(
        network.entries.pronunciation(entry),
        network.entries.nextState(entry),
        frame,
        active.exit(slot) - token(network.lookAhead(node), 0),
        hmms.asContext(active.phone(slot)),
        network.followers(node));
  }

  private void startWordsAfter(int wordEnd) {
    Roots roots = network.roots;
    int ownRoot = roots.of(wordEnds.state(wordEnd));
    int left = wordEnds.context(wordEnd);
    long phones = wordEnds.followers(wordEnd) & roots.firstPhones(ownRoot);
    for (long rest = phones; rest != 0; rest &= rest - 1) {
      int phone = Long.numberOfTrailingZeros(rest);
      int score = wordEnds.score(wordEnd);
      int needed = threshold + foresight.handicap(phone);
      int root = ownRoot;
      for (int backoffs = 0;
          root != NONE && score + roots.lookAheadOf(root, phone) >= needed;
          backoffs++) {
        int branch = roots.branch(root, phone);
        if (branch != NONE) {
          cross(
              network.opening(branch, left),
              token(score, WordEnds.origin(wordEnd, backoffs)),
              needed);
        }
        score += roots.backoffScore(root);
        root = phone == hmms.silence() ? NONE : roots.backoff(root);
      }
    }
  }

  /**
   * Passes a token along a node's edges, as long as it keeps the score that the next phone needs.
   */
  private void follow(int node, long token, int needed) {
    if (nodes.fields[node + FIRST_EDGE] == NONE) {
      network.expand(node);
    }
    for (int e = nodes.fields[node + FIRST_EDGE], end = nodes.fields[node + END_EDGE];
        e < end;
        e++) {
      long edge = nodes.edges[e];
      long moved = token + token(Nodes.score(edge), 0);
      if (score(moved) < needed) {
        return;
      }
      int target = Nodes.target(edge);
      int hmm = nodes.fields[target + HMM];
      if (hmm == NONE) {
        cross(target, moved, needed);
      } else if (nodes.fields[target + MARK] == NONE) {
        nodes.fields[target + MARK] =
            active.add(target, hmm, nodes.fields[target + NEXT_PHONE], moved);
      } else {
        active.enter(nodes.fields[target + MARK], moved);
      }
    }
  }

  /** Crosses a junction, unless a better token already has in this frame. */
  private void cross(int junction, long token, int needed) {
    int[] fields = nodes.fields;
    if (fields[junction + MARK] != clock || fields[junction + CROSSING_SCORE] < score(token)) {
      fields[junction + MARK] = clock;
      fields[junction + CROSSING_SCORE] = score(token);
      follow(junction, token, needed);
    }
  }
}
