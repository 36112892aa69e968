package org.dikte.corpora.language;

/**
 * A word that takes endings.
 *
 * @param beforeVowel its spelling before an ending that starts with a vowel: "böbreğ" of "böbrek"
 * @param harmony the vowel that its endings agree with, if that is not its own; else empty
 */
public record Stem(String text, String beforeVowel, String harmony) {
  /** The letters that endings take their shape from. */
  String sound() {
    int last = text.length() - 1;
    return text.substring(0, last) + harmony + text.substring(last);
  }
}
