package org.dikte.lexicon;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TreeSet;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;

/**
 * A language with rules that are known exactly: "c" is S before "i" and else K, "x" is K S, "ph" is
 * F, "ş" is SH, and every other letter is its own phone. Only "q" is unsure: K or G, at random.
 */
final class ToyLanguage {
  private static final List<String> ONSETS = List.of("b", "c", "x", "ph", "p", "t", "s", "ş", "q");
  private static final List<String> VOWELS = List.of("a", "i", "o");

  static final Lexicon LEXICON = lexicon(600, 1);
  static final TrainedG2p G2P = train();

  private ToyLanguage() {}

  static Lexicon lexicon(int size, long seed) {
    var random = new Random(seed);
    var words = new TreeSet<String>();
    while (words.size() < size) {
      var word = new StringBuilder();
      for (int syllables = 2 + random.nextInt(3); syllables > 0; syllables--) {
        word.append(ONSETS.get(random.nextInt(ONSETS.size())));
        word.append(VOWELS.get(random.nextInt(VOWELS.size())));
      }
      words.add(word.toString());
    }
    Lexicon.Builder lexicon = Lexicon.builder();
    words.forEach(
        word -> lexicon.add(word, say(word.replace("q", random.nextBoolean() ? "k" : "g"))));
    return lexicon.build();
  }

  static Pronunciation say(String word) {
    String sounds =
        word.replace("ci", "si").replace("c", "k").replace("x", "ks").replace("ph", "f");
    String phones = String.join(" ", sounds.split("")).replace("ş", "sh");
    return Pronunciation.of(phones.toUpperCase(Locale.ROOT));
  }

  private static TrainedG2p train() {
    try {
      return G2p.train(LEXICON);
    } catch (InputException e) {
      throw new AssertionError(e);
    }
  }
}
