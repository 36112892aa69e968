package org.dikte.corpora.text;

import java.util.List;

/**
 * A reading of the atoms up to {@code end}.
 *
 * @param children the match of each element of the rule's input; null for a literal
 */
@SuppressWarnings(
    "ArrayRecordComponent") // Matches are never compared, and are made by the million.
record Match(int end, List<Rule.Part> output, Match[] children) {
  private static final Match[] NO_CHILDREN = {};

  /** A match that gives one word. */
  static Match of(int end, String word) {
    return new Match(end, List.of(new Rule.Part(word, false, Rule.Part.LITERAL)), NO_CHILDREN);
  }

  /** The output as writing. */
  String text() {
    StringBuilder text = new StringBuilder();
    write(text);
    return text.toString();
  }

  /** Adds the output as speech. */
  void speak(List<SpokenWord> words) {
    for (Rule.Part part : output) {
      if (part.slot() == Rule.Part.LITERAL) {
        words.add(new SpokenWord(part.text(), part.mark()));
      } else {
        children[part.slot()].speak(words);
      }
    }
  }

  private void write(StringBuilder text) {
    for (Rule.Part part : output) {
      if (part.slot() == Rule.Part.LITERAL) {
        text.append(part.text());
      } else {
        children[part.slot()].write(text);
      }
    }
  }
}
