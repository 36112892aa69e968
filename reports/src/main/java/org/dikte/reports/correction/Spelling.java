package org.dikte.reports.correction;

import java.util.List;
import java.util.Locale;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.Token;

/** Writes spoken words in the manner of the tokens that they replace. */
final class Spelling {
  private static final int SHARED_LETTERS = 4;

  private final List<Token> tokens;
  private final Locale locale;

  /** Bare spoken words have no capitals, and their acronyms stay single letters. */
  private final boolean bare;

  private final boolean shouted;

  Spelling(Manuscript manuscript, Locale locale) {
    this.tokens = manuscript.tokens();
    this.locale = locale;
    bare = manuscript.text().codePoints().noneMatch(Character::isUpperCase);
    shouted = manuscript.text().codePoints().noneMatch(Character::isLowerCase);
  }

  /** The words in place of the tokens from one index up to another. */
  String of(List<String> words, int from, int to) {
    if (bare) {
      return String.join(" ", words);
    }
    String text = withAcronyms(words);
    Token first = tokens.get(from);
    boolean capitals =
        tokens.subList(from, to).stream()
            .allMatch(token -> token.text().codePoints().noneMatch(Character::isLowerCase));
    if (shouted || (capitals && first.text().length() > 1)) {
      return text.toUpperCase(locale);
    }
    // Inside a sentence, a capital is the recognizer's guess at a name, which may be nearly right.
    boolean opens = first.before().compareTo(Token.Gap.COLON) >= 0;
    boolean alike = text.regionMatches(0, first.folded(), 0, SHARED_LETTERS);
    return (opens || alike) && first.isCapitalized()
        ? text.substring(0, 1).toUpperCase(locale) + text.substring(1)
        : text;
  }

  /** Letters in a row are an acronym. */
  private String withAcronyms(List<String> words) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < words.size(); at++) {
      boolean continues = isLetter(words, at - 1) && isLetter(words, at);
      boolean inAcronym = continues || (isLetter(words, at) && isLetter(words, at + 1));
      text.append(at == 0 || continues ? "" : " ");
      text.append(inAcronym ? words.get(at).toUpperCase(locale) : words.get(at));
    }
    return text.toString();
  }

  private static boolean isLetter(List<String> words, int at) {
    return at >= 0 && at < words.size() && words.get(at).length() == 1;
  }
}
