package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.dikte.corpora.language.LanguagePack;
import org.jspecify.annotations.Nullable;

/**
 * Phrases and what each stands for, as a tree of words. A word that ends in {@code *} takes any
 * ending, and {@code …} stands for a few words or none. The phrase with most words wins, and then
 * the one that spells out most letters.
 */
final class Phrases<T> {
  private static final String GAP = "…";
  private static final int MOST_WORDS_IN_A_GAP = 6;

  private final Map<String, Phrases<T>> words = new HashMap<>();
  private final Map<String, Phrases<T>> stems = new HashMap<>();
  private int longestStem;
  private @Nullable T value;

  /** The tokens from {@code from} up to {@code to} are a phrase. */
  record Match<T>(int from, int to, T value) {}

  /** Adds a phrase; {@code merge} joins the values of one that is added twice. */
  void add(String phrase, LanguagePack language, T added, BinaryOperator<T> merge) {
    Phrases<T> node = this;
    for (Token token : Token.split(phrase, language)) {
      boolean isStem = phrase.startsWith("*", token.end());
      if (isStem) {
        node.longestStem = Math.max(node.longestStem, token.text().length());
      }
      node = (isStem ? node.stems : node.words).computeIfAbsent(token.text(), w -> new Phrases<>());
    }
    node.value = node.value == null ? added : merge.apply(node.value, added);
  }

  /** The value of a phrase that was added in this very spelling. */
  @Nullable T get(String phrase, LanguagePack language) {
    Phrases<T> node = this;
    for (Token token : Token.split(phrase, language)) {
      node = (phrase.startsWith("*", token.end()) ? node.stems : node.words).get(token.text());
      if (node == null) {
        return null;
      }
    }
    return node.value;
  }

  @Nullable Match<T> matchAt(List<Token> tokens, int from) {
    return follow(tokens, from, from);
  }

  /** The matches from left to right, which do not overlap. */
  List<Match<T>> findIn(List<Token> tokens) {
    List<Match<T>> matches = new ArrayList<>();
    for (int at = 0; at < tokens.size(); ) {
      Match<T> match = matchAt(tokens, at);
      if (match != null) {
        matches.add(match);
      }
      at = match == null ? at + 1 : match.to();
    }
    return matches;
  }

  private @Nullable Match<T> follow(List<Token> tokens, int from, int at) {
    Match<T> best = value == null || at == from ? null : new Match<>(from, at, value);
    if (at == tokens.size()) {
      return best;
    }
    String word = tokens.get(at).text();
    best = longer(best, words.get(word), tokens, from, at + 1);
    for (int length = Math.min(word.length(), longestStem); length > 0; length--) {
      best = longer(best, stems.get(word.substring(0, length)), tokens, from, at + 1);
    }
    Phrases<T> afterGap = words.get(GAP);
    int last = afterGap == null ? at : Math.min(at + MOST_WORDS_IN_A_GAP + 1, tokens.size());
    for (int next = at; next < last && tokens.get(next).isWord(); next++) {
      best = longer(best, afterGap, tokens, from, next);
    }
    return best;
  }

  private @Nullable Match<T> longer(
      @Nullable Match<T> best, @Nullable Phrases<T> next, List<Token> tokens, int from, int at) {
    Match<T> match = next == null ? null : next.follow(tokens, from, at);
    return match != null && (best == null || match.to() > best.to()) ? match : best;
  }
}
