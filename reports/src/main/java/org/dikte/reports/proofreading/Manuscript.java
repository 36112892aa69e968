package org.dikte.reports.proofreading;

import java.util.ArrayList;
import java.util.List;

/**
 * A text that is to be proofread, as tokens. {@link ManuscriptReader} makes it.
 *
 * @param sentences all tokens in runs, each ended by a stop, a colon or a line break
 */
public record Manuscript(String text, List<Token> tokens, List<Sentence> sentences) {
  /**
   * The tokens from index {@code from} up to {@code to}.
   *
   * @param section the folded heading that it stands under; empty before the first
   * @param heading whether it is a heading itself
   */
  public record Sentence(int from, int to, String section, boolean heading) {
    public int length() {
      return to - from;
    }
  }

  /**
   * Whether it is written with marks or capitals. Else it is bare spoken words, which may still
   * have a stop after a single letter, as in "c. t.".
   */
  public boolean isPunctuated() {
    if (tokens.stream().anyMatch(Token::isCapitalized)
        && text.codePoints().anyMatch(Character::isLowerCase)) {
      return true;
    }
    for (int at = 0; at < tokens.size(); at++) {
      if (tokens.get(at).text().length() > 1 && gapAfter(at) != Token.Gap.SPACE) {
        return true;
      }
    }
    return false;
  }

  /** What stands between a token and the next, or the end of the text. */
  public Token.Gap gapAfter(int token) {
    return token + 1 < tokens.size()
        ? tokens.get(token + 1).before()
        : Token.Gap.of(text.substring(tokens.get(token).end()).strip());
  }

  /** Whether it comes with the recognizer's confidences and times. */
  public boolean isHeard() {
    return tokens.stream().anyMatch(token -> !token.heard().isEmpty());
  }

  /** The folded words that say the tokens from one index up to another. */
  public List<String> spoken(int from, int to) {
    List<String> words = new ArrayList<>();
    for (Token token : tokens.subList(from, to)) {
      words.addAll(token.spoken());
    }
    return words;
  }

  public List<String> spoken() {
    return spoken(0, tokens.size());
  }

  /** A sentence as it is written, with the marks and spaces after it. */
  public String textOf(Sentence sentence) {
    int end = sentence.to < tokens.size() ? tokens.get(sentence.to).start() : text.length();
    return text.substring(tokens.get(sentence.from).start(), end);
  }

  /** Each token, folded. */
  public List<String> folded() {
    return tokens.stream().map(Token::folded).toList();
  }
}
