package org.dikte.corpora.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Stem;
import org.dikte.corpora.language.Suffixes;
import org.dikte.corpora.language.Suffixes.Ending;

/**
 * The endings that a language writes after an apostrophe, and says as part of the word before it:
 * "5 mm'lik" is "beş milimetrelik". An ending agrees with the word that it follows, so it is
 * spelled anew where speech and writing differ in that word. Thread-safe.
 */
final class Endings {
  static final String SECTION = "after an apostrophe";

  /** What is longer is no word, and takes no ending. */
  static final int MAX_HOST_LETTERS = 100;

  /** Words that end in every way that an ending may depend on. */
  private final List<Stem> samples = new ArrayList<>();

  private final Suffixes suffixes;
  private final List<Ending> endings = new ArrayList<>();

  Endings(LanguagePack pack) {
    try {
      suffixes = Suffixes.of(pack);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    pack.sections().entries(SECTION).forEach(kind -> endings.addAll(suffixes.endings(kind)));
    for (char vowel : String.join("", pack.sections().entries("vowels")).toCharArray()) {
      List.of("", "n", "s").forEach(last -> samples.add(suffixes.stem(vowel + last)));
    }
  }

  static boolean areUsedBy(LanguagePack pack) {
    return !pack.sections().lines(SECTION).isEmpty();
  }

  /** A spoken word with the ending that was written after it. A letter keeps the apostrophe. */
  String attach(String word, String written) {
    if (word.length() == 1) {
      return word + "'" + written;
    }
    if (word.length() > MAX_HOST_LETTERS) {
      return word;
    }
    Stem stem = suffixes.stem(word);
    Optional<Ending> ending = spelledAs(written, stem);
    for (int i = 0; ending.isEmpty() && i < samples.size(); i++) {
      ending = spelledAs(written, samples.get(i));
    }
    return ending.map(found -> suffixes.inflect(stem, found).word()).orElse(word + written);
  }

  /** The ending that makes {@code word} of {@code host}, if one does. */
  Optional<Ending> between(String host, String word) {
    Stem stem = suffixes.stem(host);
    return endings.stream()
        .filter(ending -> suffixes.inflect(stem, ending).word().equals(word))
        .findFirst();
  }

  /** The letters of an ending after a word. */
  String spell(Ending ending, String word) {
    return suffixes.inflect(suffixes.stem(word), ending).ending();
  }

  /** How a word is spelled before a vowel. */
  String beforeVowel(String word) {
    return suffixes.stem(word).beforeVowel();
  }

  private Optional<Ending> spelledAs(String letters, Stem stem) {
    return endings.stream()
        .filter(ending -> suffixes.inflect(stem, ending).ending().equals(letters))
        .findFirst();
  }
}
