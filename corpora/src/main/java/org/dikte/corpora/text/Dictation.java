package org.dikte.corpora.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.FormattedText.Span;

/** The tokens that are still to be written, as atoms, with the way back to the caller's tokens. */
final class Dictation {
  private final Grammar grammar;
  private final List<Token> tokens;

  /** For each word, the index of its token. */
  private final List<Integer> origins;

  private final List<String> words;
  private final Atoms atoms;
  private final Chart chart;

  private Dictation(
      Grammar grammar, List<Token> tokens, List<Integer> origins, List<String> words) {
    this.grammar = grammar;
    this.tokens = tokens;
    this.origins = origins;
    this.words = words;
    atoms = Atoms.ofSpeech(words);
    chart = new Chart(grammar, atoms, null);
  }

  /** Folds the words, and leaves out the filled pauses. */
  static Dictation of(List<Token> tokens, Grammar grammar) {
    LanguagePack pack = grammar.pack();
    List<Token> all = List.copyOf(tokens);
    List<Integer> origins = new ArrayList<>();
    List<String> words = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      String word = pack.fold(all.get(i).word());
      if (!word.isEmpty() && !pack.filledPauses().contains(word)) {
        origins.add(i);
        words.add(word);
      }
    }
    return new Dictation(grammar, all, origins, words);
  }

  Dictation without(BitSet droppedAtoms) {
    if (droppedAtoms.isEmpty()) {
      return this;
    }
    List<Integer> keptOrigins = new ArrayList<>();
    List<String> keptWords = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      if (!droppedAtoms.get(i + 1)) {
        keptOrigins.add(origins.get(i));
        keptWords.add(words.get(i));
      }
    }
    return new Dictation(grammar, tokens, keptOrigins, keptWords);
  }

  Atoms atoms() {
    return atoms;
  }

  Chart chart() {
    return chart;
  }

  boolean isSupplied(int at) {
    return at > 0 && at < atoms.end() && tokens.get(origins.get(at - 1)).supplied();
  }

  List<String> words(int start, int end) {
    return words.subList(start - 1, end - 1);
  }

  /** The tokens of some atoms. No atoms give an empty span, just after the atom before them. */
  Span tokens(int start, int end) {
    int to = end > 1 ? origins.get(end - 2) + 1 : 0;
    return new Span(start < end ? origins.get(start - 1) : to, to);
  }
}
