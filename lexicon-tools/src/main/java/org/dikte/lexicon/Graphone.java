package org.dikte.lexicon;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A letter and the phones it stands for in one word; none if it is silent.
 *
 * @param letter a code point
 */
record Graphone(int letter, List<String> phones) {
  private static final Pattern TOKEN = Pattern.compile("(?s).:(?:[^#\\s]+(?:#[^#\\s]+)?)?");

  static boolean isToken(String text) {
    return TOKEN.matcher(text).matches();
  }

  /** The inverse of {@link #token}. */
  static Graphone parse(String token) {
    int letter = token.codePointAt(0);
    String phones = token.substring(Character.charCount(letter) + 1);
    return new Graphone(letter, phones.isEmpty() ? List.of() : List.of(phones.split("#", -1)));
  }

  /** Its name as a word of an n-gram model. No phone holds "#", which starts a comment. */
  String token() {
    return Character.toString(letter) + ":" + String.join("#", phones);
  }
}
