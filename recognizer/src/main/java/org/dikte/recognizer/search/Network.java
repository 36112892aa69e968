package org.dikte.recognizer.search;

import static org.dikte.acoustic.scoring.AcousticScores.IMPOSSIBLE;
import static org.dikte.recognizer.search.Nodes.END_EDGE;
import static org.dikte.recognizer.search.Nodes.FIRST_EDGE;
import static org.dikte.recognizer.search.Nodes.FROM;
import static org.dikte.recognizer.search.Nodes.NONE;
import static org.dikte.recognizer.search.Nodes.TO;
import static org.dikte.recognizer.search.Pronunciations.END;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.Hmms.Position;

/**
 * The search space: a lexical tree for each state of the grammar, built only as far as the search
 * goes and kept for the next utterance.
 *
 * <p>A tree holds just its state's own arcs; other words are reached by backing off to a shared
 * tree (Antoniol, Brugnara, Cettolo and Federico, 1995). Scores are pushed toward the root, which
 * gives exact language-model look-ahead. Once a branch holds one word, all trees share its
 * remaining phones. A word's last phone fans out into one HMM for each class of following phones,
 * and each looks ahead to the best word that can start with such a phone.
 */
final class Network {
  /** Past this size the network is dropped between utterances, which bounds its memory. */
  private static final int MAX_NODES = 160_000;

  private static final int MAX_ENTRIES = 600_000;

  /** Entries FROM..TO share their phones up to place DETAIL, whose HMMs come next. */
  private static final int PREFIX = 0;

  /** Entries FROM..TO share their first phone. Its edges are only read, to make openings. */
  private static final int BRANCH = 1;

  /** Enters branch FROM after a word that ended in phone DETAIL. */
  private static final int OPENING = 2;

  /** A word's first phone, in one left context. It goes on as the junction FROM does. */
  private static final int FIRST_PHONE = 3;

  /** Leads to the last phone of entry FROM, which is at place TO and follows phone DETAIL. */
  private static final int FAN = 4;

  /** The last phone of entry FROM, for the right contexts TO, with the look-ahead DETAIL. */
  private static final int LAST_PHONE = 5;

  final Nodes nodes = new Nodes();
  final Entries entries;
  final Roots roots;
  private final Hmms hmms;
  private final RightContexts rightContexts;
  private final Long2IntOpenHashMap shared = new Long2IntOpenHashMap();

  Network(Hmms hmms, Pronunciations pronunciations, Grammar grammar, Weights weights) {
    this.hmms = hmms;
    this.entries = new Entries(pronunciations, weights);
    this.rightContexts = new RightContexts(hmms);
    this.roots =
        new Roots(
            hmms,
            pronunciations,
            grammar,
            weights,
            entries,
            (from, to) -> nodes.add(NONE, NONE, BRANCH, from, to, 0));
    shared.defaultReturnValue(NONE);
  }

  /** Call between utterances only: it may forget every node. */
  void trim() {
    if (nodes.count() > MAX_NODES || entries.count() > MAX_ENTRIES) {
      nodes.clear();
      entries.clear();
      roots.clear();
      shared.clear();
    }
  }

  /** The junction through which a branch of a root is entered after a phone. */
  int opening(int branch, int left) {
    return share(key(OPENING, branch, 0, left), NONE, NONE, OPENING, branch, 0, left);
  }

  /** Whether an HMM is a word's last phone, or the one before it where no other word is left. */
  boolean nearsEndOfWord(int node) {
    int from = nodes.fields[node + FROM];
    return nodes.kind(node) == LAST_PHONE
        || (nodes.kind(node) == PREFIX
            && entries.isSingle(from, nodes.fields[node + TO])
            && entries.phone(from, nodes.detail(node) + 1) == END);
  }

  /** The entry of a node that {@linkplain #nearsEndOfWord nears the end of its word}. */
  int entry(int lastPhone) {
    return nodes.fields[lastPhone + FROM];
  }

  /** The phones that may follow this copy of a last phone. */
  long followers(int lastPhone) {
    return rightContexts.phones(nodes.fields[lastPhone + TO]);
  }

  /** The look-ahead that a path took on at a last phone, and gives back when the word ends. */
  int lookAhead(int lastPhone) {
    return nodes.detail(lastPhone);
  }

  /** Gives a node its edges. */
  void expand(int node) {
    int from = nodes.fields[node + FROM];
    int to = nodes.fields[node + TO];
    int detail = nodes.detail(node);
    switch (nodes.kind(node)) {
      case PREFIX -> {
        int copy = entries.count();
        if (detail == Entries.BUNDLE_PHONES - 1 && entries.unbundle(from, to)) {
          expandPrefix(node, copy, entries.count(), detail);
        } else {
          expandPrefix(node, from, to, detail);
        }
      }
      case BRANCH -> expandBranch(node, from, to);
      case OPENING -> expandOpening(node, expanded(from), detail);
      case FIRST_PHONE -> {
        int stem = expanded(from);
        nodes.fields[node + FIRST_EDGE] = nodes.fields[stem + FIRST_EDGE];
        nodes.fields[node + END_EDGE] = nodes.fields[stem + END_EDGE];
      }
      case FAN -> expandFan(node, from, to, detail);
      default -> throw new IllegalStateException("a last phone has no edges");
    }
  }

  private int expanded(int node) {
    if (nodes.fields[node + FIRST_EDGE] == NONE) {
      expand(node);
    }
    return node;
  }

  private void expandBranch(int node, int from, int to) {
    entries.sortByPhone(from, to, 1);
    nodes.startEdges(node);
    for (int start = from, end; start < to; start = end) {
      end = entries.endOfRun(start, to, 1);
      nodes.addEdge(node, prefix(NONE, start, end, 1), entries.bestScore(start, end));
    }
  }

  private void expandOpening(int node, int branch, int left) {
    nodes.startEdges(node);
    for (int e = nodes.fields[branch + FIRST_EDGE]; e < nodes.fields[branch + END_EDGE]; e++) {
      int stem = Nodes.target(nodes.edges[e]);
      int entry = nodes.fields[stem + FROM];
      int second = entries.phone(entry, 1);
      int target;
      if (second == END) {
        target = fan(entry, 0, left);
      } else {
        int hmm = hmms.hmm(Position.BEGIN, entries.phone(entry, 0), left, second);
        target = share(key(FIRST_PHONE, stem, hmm, 0), hmm, second, FIRST_PHONE, stem, 0, 0);
      }
      nodes.addEdge(node, target, Nodes.score(nodes.edges[e]));
    }
  }

  private void expandPrefix(int node, int from, int to, int place) {
    entries.sortByPhone(from, to, place + 1);
    int taken = entries.bestScore(from, to);
    int left = entries.phone(from, place - 1);
    int phone = entries.phone(from, place);
    nodes.startEdges(node);
    for (int start = from, end; start < to; start = end) {
      end = entries.endOfRun(start, to, place + 1);
      int right = entries.phone(start, place + 1);
      int target =
          right == END
              ? fan(start, place, left)
              : prefix(hmms.hmm(Position.INTERNAL, phone, left, right), start, end, place + 1);
      nodes.addEdge(node, target, entries.bestScore(start, end) - taken);
    }
  }

  private void expandFan(int node, int entry, int place, int left) {
    int root = roots.of(entries.nextState(entry));
    Position position = place == 0 ? Position.SINGLE : Position.END;
    nodes.startEdges(node);
    for (int copy = rightContexts.first(position, entries.phone(entry, place), left);
        rightContexts.phones(copy) != 0;
        copy++) {
      int lookAhead = roots.lookAhead(root, rightContexts.phones(copy));
      if (lookAhead > IMPOSSIBLE) {
        nodes.addEdge(
            node,
            nodes.add(rightContexts.hmm(copy), END, LAST_PHONE, entry, copy, lookAhead),
            lookAhead);
      }
    }
  }

  private int prefix(int hmm, int from, int to, int place) {
    int next = entries.phone(from, place);
    return entries.isSingle(from, to)
        ? share(wordKey(PREFIX, from, place), hmm, next, PREFIX, from, to, place)
        : nodes.add(hmm, next, PREFIX, from, to, place);
  }

  private int fan(int entry, int place, int left) {
    return share(wordKey(FAN, entry, left), NONE, NONE, FAN, entry, place, left);
  }

  private int share(long key, int hmm, int nextPhone, int kind, int from, int to, int detail) {
    int node = shared.get(key);
    if (node == NONE) {
      node = nodes.add(hmm, nextPhone, kind, from, to, detail);
      shared.put(key, node);
    }
    return node;
  }

  private long wordKey(int kind, int entry, int detail) {
    return key(kind, entries.pronunciation(entry), entries.nextState(entry), detail);
  }

  /** Packs 3, 28, 25 and 8 bits. */
  private static long key(int kind, int first, int second, int detail) {
    return (long) kind << 61 | (long) first << 33 | (long) second << 8 | detail;
  }
}
