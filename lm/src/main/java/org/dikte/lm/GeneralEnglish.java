package org.dikte.lm;

import edu.cmu.sphinx.linguist.language.ngram.trie.BinaryLoader;
import edu.cmu.sphinx.linguist.language.ngram.trie.NgramTrieBitarr;
import edu.cmu.sphinx.linguist.language.ngram.trie.NgramTrieModel.TrieUnigram;
import edu.cmu.sphinx.linguist.language.ngram.trie.NgramTrieQuant;
import java.io.IOException;
import java.net.URL;
import java.util.Arrays;
import java.util.Objects;

/**
 * Sphinx4's general English trigram, in lower case. Sphinx4's loader reads the file, but its trie
 * can only be queried, so the n-grams are listed here from the packed bits.
 *
 * <p>The trie is reversed: a word leads to the words before it. A bigram's entry is that word, its
 * quantised weights and its first trigram; a trigram's is a word and a quantised probability.
 */
public final class GeneralEnglish {
  static final String RESOURCE = "/edu/cmu/sphinx/models/en-us/en-us.lm.bin";

  private static final int ORDER = 3;

  /** Sphinx keeps logarithms to the base 1.0001. */
  private static final float TO_LOG10 = (float) Math.log10(1.0001);

  private final NgramTrieQuant weights;
  private final TrieUnigram[] unigrams;
  private final NgramTrieBitarr bits;
  private final Vocabulary vocabulary;
  private final int[] ids;
  private final int wordBits;
  private final int pointerBits;
  private final int bigramBits;
  private final int trigramBits;
  private final int firstTrigramByte;

  private GeneralEnglish(BinaryLoader loader) throws IOException {
    loader.verifyHeader();
    int[] counts = loader.readCounts();
    weights = loader.readQuant(ORDER);
    unigrams = loader.readUnigrams(counts[0]);
    wordBits = bitsFor(counts[0]);
    pointerBits = bitsFor(counts[2]);
    bigramBits = wordBits + weights.getProbBoSize() + pointerBits;
    trigramBits = wordBits + weights.getProbSize();
    firstTrigramByte = bytesFor(counts[1], bigramBits);
    bits = new NgramTrieBitarr(firstTrigramByte + bytesFor(counts[2], trigramBits));
    loader.readTrieByteArr(bits.getArr());
    String[] words = loader.readWords(counts[0]);
    vocabulary = Vocabulary.of(Arrays.asList(words));
    ids = Arrays.stream(words).mapToInt(vocabulary::id).toArray();
  }

  /** Imports the model from the class path, with Sphinx4's probabilities unchanged. */
  public static NgramModel load() throws IOException {
    URL location = Objects.requireNonNull(GeneralEnglish.class.getResource(RESOURCE), RESOURCE);
    var loader = new BinaryLoader(location);
    try {
      return new GeneralEnglish(loader).ngrams().toTrie().compile();
    } finally {
      loader.close();
    }
  }

  private NgramList ngrams() {
    var ngrams = new NgramList(vocabulary);
    for (int word = 0; word < ids.length; word++) {
      TrieUnigram unigram = unigrams[word];
      float log10Probability =
          ids[word] == Vocabulary.START ? NgramModel.IMPOSSIBLE : unigram.prob * TO_LOG10;
      ngrams.add(new int[] {ids[word]}, 1, log10Probability, unigram.backoff * TO_LOG10);
      for (int bigram = unigram.next; bigram < unigrams[word + 1].next; bigram++) {
        addBigramAndItsTrigrams(ngrams, bigram, ids[word]);
      }
    }
    return ngrams;
  }

  private void addBigramAndItsTrigrams(NgramList ngrams, int bigram, int last) {
    int entry = bigram * bigramBits;
    int middle = ids[read(0, entry, wordBits)];
    ngrams.add(
        new int[] {middle, last},
        2,
        weights.readProb(bits, 0, entry + wordBits, 0) * TO_LOG10,
        weights.readBackoff(bits, 0, entry + wordBits, 0) * TO_LOG10);
    int pointer = entry + bigramBits - pointerBits;
    int end = read(0, pointer + bigramBits, pointerBits);
    for (int trigram = read(0, pointer, pointerBits); trigram < end; trigram++) {
      int offset = trigram * trigramBits;
      int first = ids[read(firstTrigramByte, offset, wordBits)];
      float probability = weights.readProb(bits, firstTrigramByte, offset + wordBits, 1);
      ngrams.add(new int[] {first, middle, last}, ORDER, probability * TO_LOG10, 0);
    }
  }

  private int read(int firstByte, int bitOffset, int width) {
    return bits.readInt(firstByte, bitOffset, (1 << width) - 1);
  }

  private static int bitsFor(int maximum) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(maximum);
  }

  /** A table has one entry more than it needs, and eight spare bytes. */
  private static int bytesFor(int entries, int entryBits) {
    return ((entries + 1) * entryBits + 7) / 8 + 8;
  }
}
