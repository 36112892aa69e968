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
import static org.dikte.recognizer.search.Nodes.NONE;

import java.util.List;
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
  private final Traceback traceback;
  private final int beam;
  private final int wordBeam;

  private int frame;
  private int firstWordEndOfFrame;
  private long bestToken;
  private long offsets;
  private int threshold;
  private long activePhones;

  /** Counts frames across utterances, to tell whether a junction was crossed in this one. */
  private int clock;

  public static long[] stats = new long[4];

  public Search(Hmms hmms, Pronunciations pronunciations, Grammar grammar, SearchOptions options) {
    Weights weights = new Weights(options);
    this.hmms = hmms;
    this.options = options;
    this.network = new Network(hmms, pronunciations, grammar, weights);
    this.nodes = network.nodes;
    this.active = new ActiveHmms(hmms);
    this.traceback = new Traceback(wordEnds, hmms, pronunciations, grammar, weights);
    this.beam = AcousticScores.ofNats(options.beam());
    this.wordBeam = AcousticScores.ofNats(options.wordBeam());
  }

  /** Searches a whole utterance, from a state of the grammar. */
  public Lattice decode(AcousticScores scores, int state) {
    start(state);
    advance(scores);
    return finish();
  }

  /** Starts an utterance, and abandons any that was under way. */
  public void start(int state) {
    while (active.end() > 0) {
      drop(active.end() - STRIDE);
    }
    network.trim();
    frame = 0;
    offsets = 0;
    activePhones = 0;
    bestToken = token(0, WordEnds.origin(WordEnds.START, 0));
    wordEnds.truncate(0);
    long anyPhone = -1L >>> (Long.SIZE - hmms.phones().size());
    wordEnds.add(Pronunciations.NONE, state, 0, bestToken, hmms.silence(), anyPhone);
    firstWordEndOfFrame = wordEnds.count();
    threshold = network.roots.lookAhead(network.roots.of(state), anyPhone) - beam;
    clock = (clock + 1) & Integer.MAX_VALUE;
    startWordsAfter(WordEnds.START);
  }

  /** Searches the frames that have arrived since the last call. */
  public void advance(AcousticScores scores) {
    while (frame < scores.frameCount()) {
      step(scores.score(frame, activePhones));
    }
  }

  /** The finished words on the best path so far. */
  public List<Lattice.Edge> partial() {
    return traceback.path(WordEnds.wordEndOf(origin(bestToken)));
  }

  /** Ends the utterance. */
  public Lattice finish() {
    // At the last frame there is nothing left to save by pruning words.
    wordEnds.truncate(firstWordEndOfFrame);
    for (int slot = 0; slot < active.end(); slot += STRIDE) {
      if (network.endsWord(active.node(slot)) && score(active.exit(slot)) > IMPOSSIBLE / 2) {
        endWord(slot);
      }
    }
    return traceback.lattice(AcousticScores.ofNats(options.latticeBeam()), frame, offsets);
  }

  private void step(int[] scores) {
    stats[0] += active.end() / STRIDE;
    stats[1]++;
    stats[2] += Long.bitCount(activePhones);
    stats[3] += wordEnds.count() - firstWordEndOfFrame;
    int offset = score(bestToken);
    offsets += offset;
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

  private void prune() {
    long phones = 0;
    for (int slot = active.end() - STRIDE; slot >= 0; slot -= STRIDE) {
      if (score(active.best(slot)) < threshold) {
        drop(slot);
      } else {
        phones |= 1L << active.phone(slot);
      }
    }
    activePhones = phones;
  }

  private void drop(int slot) {
    int node = active.node(slot);
    active.remove(slot);
    nodes.fields[active.node(slot) + MARK] = slot;
    nodes.fields[node + MARK] = NONE;
  }

  private void leaveHmms(int wordThreshold) {
    for (int slot = 0, end = active.end(); slot < end; slot += STRIDE) {
      long exit = active.exit(slot);
      if (score(exit) >= threshold) {
        int node = active.node(slot);
        if (!network.endsWord(node)) {
          follow(node, exit);
        } else if (score(exit) >= wordThreshold) {
          endWord(slot);
        }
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
    for (long rest = wordEnds.followers(wordEnd); rest != 0; rest &= rest - 1) {
      int phone = Long.numberOfTrailingZeros(rest);
      int score = wordEnds.score(wordEnd);
      int root = ownRoot;
      for (int backoffs = 0;
          root != NONE && score + roots.lookAheadOf(root, phone) >= threshold;
          backoffs++) {
        int branch = roots.branch(root, phone);
        if (branch != NONE) {
          cross(network.opening(branch, left), token(score, WordEnds.origin(wordEnd, backoffs)));
        }
        score += roots.backoffScore(root);
        root = phone == hmms.silence() ? NONE : roots.backoff(root);
      }
    }
  }

  /** Passes a token along a node's edges, as far as the beam allows. */
  private void follow(int node, long token) {
    if (nodes.fields[node + FIRST_EDGE] == NONE) {
      network.expand(node);
    }
    for (int e = nodes.fields[node + FIRST_EDGE], end = nodes.fields[node + END_EDGE];
        e < end;
        e++) {
      long edge = nodes.edges[e];
      long moved = token + token(Nodes.score(edge), 0);
      if (score(moved) < threshold) {
        return;
      }
      int target = Nodes.target(edge);
      int hmm = nodes.fields[target + HMM];
      if (hmm == NONE) {
        cross(target, moved);
      } else if (nodes.fields[target + MARK] == NONE) {
        int slot = active.add(target, hmm, moved);
        nodes.fields[target + MARK] = slot;
        activePhones |= 1L << active.phone(slot);
      } else {
        active.enter(nodes.fields[target + MARK], moved);
      }
    }
  }

  /** Crosses a junction, unless a better token already has in this frame. */
  private void cross(int junction, long token) {
    int[] fields = nodes.fields;
    if (fields[junction + MARK] != clock || fields[junction + CROSSING_SCORE] < score(token)) {
      fields[junction + MARK] = clock;
      fields[junction + CROSSING_SCORE] = score(token);
      follow(junction, token);
    }
  }
}
