package org.dikte.lexicon;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;

/**
 * Grapheme-to-phoneme conversion: learned from a lexicon, or by a pack's rules. Immutable, and safe
 * to share between threads.
 */
public sealed interface G2p permits TrainedG2p, LetterRules {
  /** The longest word that is learned from or pronounced. */
  int MAX_LETTERS = 100;

  /**
   * Learns from a lexicon, on up to three threads. The same entries give the same model. Words with
   * digits teach nothing about spelling and are passed over.
   *
   * @throws InputException if no entry can be learned from
   */
  static TrainedG2p train(Lexicon lexicon) throws InputException {
    return TrainedG2p.learn(lexicon);
  }

  /** Opens a trained model's file. The n-gram, which is most of it, is mapped. */
  static TrainedG2p read(Path file) throws IOException {
    return TrainedG2p.open(file);
  }

  /** Whether there is a way to say this code point. */
  boolean knows(int letter);

  /**
   * Up to {@code n} pronunciations, likeliest first, each with its posterior probability. There are
   * none if the word has a letter that is not {@linkplain #knows known}, or is too long.
   *
   * @param word folded like the words of the lexicon
   */
  List<Pronunciation> pronounce(String word, int n);

  /**
   * Up to {@code n} other ways in which someone who has only seen a word might say it, each with
   * its probability. Rules leave a reader no choice, so they give none.
   *
   * @param usual the word's pronunciations in the lexicon
   */
  default List<Pronunciation> readings(String word, List<Pronunciation> usual, int n) {
    return List.of();
  }
}
