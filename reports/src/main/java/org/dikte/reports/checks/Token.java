package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.corpora.language.LanguagePack;

/**
 * A word, a number, a mark or a line break. Hyphens are dropped, so "left-sided" is two words.
 *
 * @param text folded, and without what follows an apostrophe: "mm" for "mm'lik"
 */
record Token(int start, int end, String text) {
  /** The x of "12x8" is a word by itself; other letters keep their digits, as in "L4". */
  private static final Pattern TOKEN =
      Pattern.compile(
          "((?<![\\p{L}\\d.])\\.\\d++|\\d++(?:[.,]\\d++)?|(?<!\\p{L})[xX](?=\\d)"
              + "|\\p{L}[\\p{L}\\p{M}]*+\\d*+)(?:['’]\\p{L}++)?|([\\n.,;:/()?!•×²³…])");

  static List<Token> split(String text, LanguagePack language) {
    List<Token> tokens = new ArrayList<>();
    Matcher token = TOKEN.matcher(text);
    while (token.find()) {
      String word = token.group(1);
      tokens.add(
          new Token(
              token.start(), token.end(), word == null ? token.group() : language.fold(word)));
    }
    return tokens;
  }

  boolean is(String other) {
    return text.equals(other);
  }

  boolean isWord() {
    return Character.isLetter(text.codePointAt(0));
  }

  boolean isNumber() {
    return !isWord() && Character.isDigit(text.charAt(text.length() - 1));
  }
}
