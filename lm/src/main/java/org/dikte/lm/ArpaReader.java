package org.dikte.lm;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.corpora.io.InputException;

/** Parses one ARPA file. */
final class ArpaReader {
  private static final Pattern COUNT = Pattern.compile("(\\d{1,3})=(\\d{1,9})");
  private static final int MAX_COUNT_CHARS = 20;
  private static final int MAX_PLAIN_NUMBER_CHARS = 18;

  /** Toolkits round a probability of one to slightly more. */
  private static final float MAX_LOG10_PROBABILITY = 1e-3f;

  private final TokenReader in;
  private final UnaryOperator<String> spelling;
  private final WordTable fileWords = new WordTable();
  private int[] ids = new int[0];
  private boolean wordsMerged;

  ArpaReader(TokenReader in, UnaryOperator<String> spelling) {
    this.in = in;
    this.spelling = spelling;
  }

  NgramModel read() throws IOException {
    int[] counts = readHeader();
    NgramList ngrams = readUnigrams(counts[0]);
    for (int length = 2; length <= counts.length; length++) {
      readNgrams(ngrams, length, counts[length - 1]);
    }
    expect("\\end\\");
    NgramTrie trie = ngrams.toTrie();
    trie.log10Probabilities[NgramTrie.unigram(Vocabulary.START)] = NgramModel.IMPOSSIBLE;
    return (wordsMerged ? trie.normalize() : trie).compile();
  }

  private int[] readHeader() throws IOException {
    do {
      if (!in.nextLine()) {
        throw in.problem("there is no \\data\\ line, so this is not an ARPA language model");
      }
    } while (!in.token().equals("\\data\\"));
    var counts = new IntArrayList();
    for (nextLine(); counts.isEmpty() || in.token().equals("ngram"); nextLine()) {
      var rest = new StringBuilder();
      while (rest.length() < MAX_COUNT_CHARS && in.nextToken()) {
        rest.append(in.token());
      }
      Matcher count = COUNT.matcher(rest);
      if (!count.matches() || Integer.parseInt(count.group(1)) != counts.size() + 1) {
        throw in.problem("expected \"ngram " + (counts.size() + 1) + "=COUNT\"");
      }
      if (counts.size() == NgramModel.MAX_ORDER) {
        throw in.problem("the limit is order " + NgramModel.MAX_ORDER + "; use a lower one");
      }
      counts.add(Integer.parseInt(count.group(2)));
    }
    return counts.toIntArray();
  }

  private NgramList readUnigrams(int declared) throws IOException {
    expect("\\1-grams:");
    var weights = new FloatArrayList();
    var entries = new IntArrayList();
    while (nextEntry()) {
      weights.add(log10Probability());
      nextWord(1);
      entries.add(fileWords.add(in.token()));
      weights.add(log10Backoff(1));
    }
    checkCount(1, declared, entries.size());
    List<String> words = fileWords.words().stream().map(this::respell).toList();
    Vocabulary vocabulary = Vocabulary.of(words);
    wordsMerged = words.stream().distinct().count() < words.size();
    ids = words.stream().mapToInt(vocabulary::id).toArray();
    var ngrams = new NgramList(vocabulary);
    for (int i = 0; i < entries.size(); i++) {
      int[] word = {ids[entries.getInt(i)]};
      ngrams.add(word, 1, weights.getFloat(2 * i), weights.getFloat(2 * i + 1));
    }
    return ngrams;
  }

  private String respell(String word) {
    String lowerCase = word.toLowerCase(Locale.ROOT);
    return Vocabulary.RESERVED.contains(lowerCase) ? lowerCase : spelling.apply(word);
  }

  private void readNgrams(NgramList ngrams, int length, int declared) throws IOException {
    expect("\\" + length + "-grams:");
    int[] words = new int[length];
    int found = 0;
    while (nextEntry()) {
      float log10Probability = log10Probability();
      for (int i = 0; i < length; i++) {
        nextWord(length);
        int word = in.find(fileWords);
        if (word < 0) {
          throw in.problem(
              "the word \"" + in.token() + "\" is not among the 1-grams; add it there");
        }
        words[i] = ids[word];
      }
      ngrams.add(words, length, log10Probability, log10Backoff(length));
      found++;
    }
    checkCount(length, declared, found);
  }

  private void checkCount(int length, int declared, int found) throws InputException {
    if (found != declared) {
      throw in.problem(
          String.format(
              Locale.ROOT,
              "the header declares %d %d-grams but there are %d; correct it if no lines were lost",
              declared,
              length,
              found));
    }
  }

  private void nextLine() throws IOException {
    if (!in.nextLine()) {
      throw in.problem("the file is truncated: it has no \\end\\ line; copy or build it again");
    }
  }

  private boolean nextEntry() throws IOException {
    nextLine();
    return in.charAt(0) != '\\';
  }

  private void nextWord(int length) throws IOException {
    if (!in.nextToken()) {
      throw in.problem("too few words for a " + length + "-gram; is the file truncated?");
    }
  }

  private void expect(String marker) throws InputException {
    if (!in.token().equals(marker)) {
      throw in.problem("expected " + marker + " but found \"" + in.token() + "\"");
    }
  }

  private float log10Probability() throws InputException {
    float value = number();
    if (value > MAX_LOG10_PROBABILITY) {
      throw in.problem("the log10 probability " + in.token() + " is above zero");
    }
    return Math.min(value, 0);
  }

  private float log10Backoff(int length) throws IOException {
    float value = in.nextToken() ? number() : 0;
    if (value > -NgramModel.IMPOSSIBLE) {
      throw in.problem("the log10 back-off weight " + in.token() + " is above the limit of 99");
    }
    if (in.nextToken()) {
      throw in.problem("too many fields for a " + length + "-gram");
    }
    return value;
  }

  /** Parses the plain decimals that make up nearly all of a file without making a string. */
  private float number() throws InputException {
    boolean negative = in.charAt(0) == '-';
    long digits = 0;
    long scale = 0;
    for (int i = negative ? 1 : 0; i < in.length(); i++) {
      char c = in.charAt(i);
      if (c >= '0' && c <= '9' && i < MAX_PLAIN_NUMBER_CHARS) {
        digits = digits * 10 + (c - '0');
        scale *= 10;
      } else if (c == '.' && scale == 0) {
        scale = 1;
      } else {
        return unusualNumber();
      }
    }
    if (scale <= 1) {
      return unusualNumber();
    }
    return Math.max(
        NgramModel.IMPOSSIBLE, (float) ((negative ? -digits : digits) / (double) scale));
  }

  private float unusualNumber() throws InputException {
    String token = in.token();
    float value;
    try {
      value = token.equalsIgnoreCase("-inf") ? NgramModel.IMPOSSIBLE : Float.parseFloat(token);
    } catch (NumberFormatException e) {
      value = Float.NaN;
    }
    if (!(value < Float.POSITIVE_INFINITY)) {
      throw in.problem("expected a number such as -1.25 but found \"" + token + "\"");
    }
    return Math.max(NgramModel.IMPOSSIBLE, value);
  }
}
