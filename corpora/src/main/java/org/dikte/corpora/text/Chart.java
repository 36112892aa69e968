package org.dikte.corpora.text;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Matches a grammar's symbols against one input, top down, with a memo. No symbol contains itself,
 * so a match has a bounded length and the work at each atom is bounded too.
 */
final class Chart {
  /** How many atoms a rule can look back. */
  private static final int LOOK_BEHIND = 8;

  /** The memo keeps this many neighbouring positions, so its size does not grow with the input. */
  private static final int WINDOW = 64;

  private final Atoms atoms;
  private final Direction direction;
  private final Locale locale;
  private final @Nullable RandomGenerator random;
  private final @Nullable Column[] memo = new Column[WINDOW];

  /** Matches contexts. It heeds no contexts itself, or they could chain through the whole input. */
  private final @Nullable Chart surroundings;

  private record Column(int at, Map<Symbol, List<Match>> matches) {}

  /** Makes a chart that picks variants with {@code random}, or never if that is null. */
  Chart(Grammar grammar, Atoms atoms, @Nullable RandomGenerator random) {
    this(grammar, atoms, random, ignoringContexts(grammar, atoms));
  }

  private Chart(
      Grammar grammar,
      Atoms atoms,
      @Nullable RandomGenerator random,
      @Nullable Chart surroundings) {
    this.atoms = atoms;
    this.direction = grammar.direction();
    this.locale = grammar.pack().locale();
    this.random = random;
    this.surroundings = surroundings;
  }

  static Chart ignoringContexts(Grammar grammar, Atoms atoms) {
    return new Chart(grammar, atoms, null, null);
  }

  /** The longest match that starts at an atom, if there is one. */
  @Nullable Match longest(Symbol symbol, int at) {
    Match longest = null;
    for (Match match : matches(symbol, at)) {
      if (longest == null || match.end() > longest.end()) {
        longest = match;
      }
    }
    return longest;
  }

  /** Whether a match covers just these atoms. */
  private boolean spans(Symbol symbol, int start, int end) {
    return indexOfEnd(matches(symbol, start), end) >= 0;
  }

  /** The matches that start at an atom: the winner for each length. */
  List<Match> matches(Symbol symbol, int at) {
    if (at > atoms.end()) {
      return List.of();
    }
    String key = atoms.key(at);
    if (symbol instanceof Symbol.Rules rules) {
      List<Rule> candidates = rules.startingWith(key);
      return candidates.isEmpty() ? List.of() : remembered(symbol, candidates, at);
    }
    if (!symbol.canStart(symbol instanceof Symbol.LowerCaseWord ? atoms.text(at) : key)) {
      return List.of();
    }
    boolean capital = symbol instanceof Symbol.Letter && direction == Direction.TO_WRITING;
    return List.of(Match.of(at + 1, capital ? key.toUpperCase(locale) : key));
  }

  private List<Match> remembered(Symbol symbol, List<Rule> candidates, int at) {
    Column column = memo[at % WINDOW];
    if (column == null || column.at() != at) {
      column = new Column(at, new IdentityHashMap<>(4));
      memo[at % WINDOW] = column;
    }
    List<Match> found = column.matches().get(symbol);
    if (found == null) {
      found = new ArrayList<>(2);
      for (Rule rule : candidates) {
        if (rule.chance() == 0 || random != null) {
          extend(rule, 0, at, at, new Match[rule.input().size()], found);
        }
      }
      column.matches().put(symbol, found);
    }
    return found;
  }

  /** Matches a rule's elements from {@code index} on, in every way that they can be matched. */
  private void extend(
      Rule rule, int index, int start, int at, Match[] children, List<Match> found) {
    if (index == children.length) {
      // A rule may wait for the end, but only a context's match goes past it.
      int end = surroundings == null ? at : Math.min(at, atoms.end());
      if (end > start) {
        offer(rule, start, end, children, found);
      }
      return;
    }
    Rule.Element element = rule.input().get(index);
    int from = index == 0 ? at : startOf(element, at);
    if (from < 0) {
      return;
    }
    Symbol symbol = element.symbol();
    if (symbol == null) {
      if (element.key().equals(atoms.key(from))
          && (element.exact() == null || element.exact().equals(atoms.text(from)))) {
        extend(rule, index + 1, start, from + 1, children, found);
      }
      return;
    }
    for (Match child : matches(symbol, from)) {
      if (element.range() == null || element.range().contains(writingOf(child, from))) {
        children[index] = child;
        extend(rule, index + 1, start, child.end(), children, found);
      }
    }
  }

  /** Where an element begins, or -1. A rule's space also matches a hyphen, or no space at all. */
  private int startOf(Rule.Element element, int at) {
    if (at > atoms.end()) {
      return -1;
    }
    if (element.tight()) {
      return atoms.isTight(at) ? at : -1;
    }
    if (atoms.continuesNumber(at)) {
      return -1;
    }
    boolean hyphen = atoms.isTight(at) && atoms.key(at).equals("-") && !element.key().equals("-");
    return hyphen ? at + 1 : at;
  }

  private String writingOf(Match match, int start) {
    if (direction == Direction.TO_WRITING) {
      return match.text();
    }
    StringBuilder text = new StringBuilder();
    for (int at = start; at < match.end(); at++) {
      text.append(atoms.key(at));
    }
    return text.toString();
  }

  private void offer(Rule rule, int start, int end, Match[] children, List<Match> found) {
    int rival = indexOfEnd(found, end);
    boolean wins =
        rule.chance() == 0
            ? rival < 0
            : rival >= 0 && random != null && random.nextDouble() < rule.chance();
    if (!wins || (surroundings != null && !surroundings.fit(rule.contexts(), start, end))) {
      return;
    }
    Match match = new Match(end, rule.output(), children.clone());
    if (rival < 0) {
      found.add(match);
    } else {
      found.set(rival, match);
    }
  }

  private boolean fit(List<Rule.Context> contexts, int start, int end) {
    for (Rule.Context context : contexts) {
      boolean present =
          context.ahead()
              ? !matches(context.symbol(), end).isEmpty()
              : endsAt(context.symbol(), start);
      if (present != context.wanted()) {
        return false;
      }
    }
    return true;
  }

  private boolean endsAt(Symbol symbol, int end) {
    for (int start = end - 1; start >= Math.max(0, end - LOOK_BEHIND); start--) {
      if (spans(symbol, start, end)) {
        return true;
      }
    }
    return false;
  }

  private static int indexOfEnd(List<Match> matches, int end) {
    for (int i = 0; i < matches.size(); i++) {
      if (matches.get(i).end() == end) {
        return i;
      }
    }
    return -1;
  }
}
