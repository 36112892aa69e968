package org.dikte.corpora.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What a slot of a rule stands for. Thread-safe. */
sealed interface Symbol {
  /** Whether a match can begin with this atom. */
  boolean canStart(String key);

  /** Any one letter. It is written as a capital. */
  record Letter() implements Symbol {
    @Override
    public boolean canStart(String key) {
      return key.length() == 1 && Character.isLetter(key.charAt(0));
    }
  }

  /** Any word of two or more letters but those excluded. */
  record ContentWord(Set<String> excluded) implements Symbol {
    @Override
    public boolean canStart(String key) {
      return key.length() > 1 && Character.isLetter(key.charAt(0)) && !excluded.contains(key);
    }
  }

  /** Any word that is written with a small first letter. */
  record LowerCaseWord() implements Symbol {
    @Override
    public boolean canStart(String key) {
      return !key.isEmpty() && Character.isLowerCase(key.charAt(0));
    }
  }

  /** The rules of a section, indexed by the atom that they can begin with. */
  final class Rules implements Symbol {
    /** Bounds the index, which any word of any text may be looked up in. */
    private static final int MAX_INDEXED = 50_000;

    private final Map<String, List<Rule>> byFirstLiteral = new HashMap<>();
    private final List<Rule> ledBySlot = new ArrayList<>();

    /** Filled on demand, since working it out for every word would slow every start. */
    private final Map<String, List<Rule>> index = new ConcurrentHashMap<>();

    Rules(List<Rule> rules) {
      for (Rule rule : rules) {
        Rule.Element first = rule.input().get(0);
        if (first.symbol() != null) {
          ledBySlot.add(rule);
        } else {
          List<Rule> alike = byFirstLiteral.get(first.key());
          if (alike == null) {
            alike = new ArrayList<>(2);
            byFirstLiteral.put(first.key(), alike);
          }
          alike.add(rule);
        }
      }
    }

    @Override
    public boolean canStart(String key) {
      return !startingWith(key).isEmpty();
    }

    /** The rules that can begin with this atom, in their order. */
    List<Rule> startingWith(String key) {
      if (ledBySlot.isEmpty()) {
        return byFirstLiteral.getOrDefault(key, List.of());
      }
      List<Rule> rules = index.get(key);
      if (rules == null) {
        rules = collect(key);
        if (index.size() < MAX_INDEXED) {
          index.put(key, rules);
        }
      }
      return rules;
    }

    private List<Rule> collect(String key) {
      List<Rule> rules = new ArrayList<>(byFirstLiteral.getOrDefault(key, List.of()));
      int at = 0;
      for (Rule rule : ledBySlot) {
        Symbol first = rule.input().get(0).symbol();
        if (first != null && first.canStart(key)) {
          while (at < rules.size() && rules.get(at).order() < rule.order()) {
            at++;
          }
          rules.add(at, rule);
        }
      }
      return List.copyOf(rules);
    }
  }
}
