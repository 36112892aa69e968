package org.dikte.lm;

import static org.dikte.lm.Vocabulary.END;
import static org.dikte.lm.Vocabulary.START;
import static org.dikte.lm.Vocabulary.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/**
 * Sentences as word ids. A sentence is whatever lies between {@code <s>} and {@code </s>}, and may
 * be a whole report. Immutable.
 *
 * <p>{@link #GAP} stands for text that is not known, such as a de-identification mark or a word
 * outside a fixed vocabulary. No n-gram is counted into or across a gap.
 */
public final class Corpus {
  /** The word that marks a gap, in lists and in files. */
  public static final String GAP = "<unk>";

  private static final int MAX_TOKENS = 1_000_000_000;

  private final Vocabulary vocabulary;
  // Sentence i is tokens[starts[i], starts[i + 1]). It begins with START and ends with END, or has
  // UNKNOWN in their place where it is open.
  private final int[] tokens;
  private final int[] starts;

  private Corpus(Vocabulary vocabulary, int[] tokens, int[] starts) {
    this.vocabulary = vocabulary;
    this.tokens = tokens;
    this.starts = starts;
  }

  /** Whole sentences, over the words that they hold. */
  public static Corpus of(Iterable<? extends List<String>> sentences) {
    var builder = new Builder();
    sentences.forEach(builder::add);
    return builder.build();
  }

  /** Whole sentences, over a fixed vocabulary. */
  public static Corpus of(Iterable<? extends List<String>> sentences, Vocabulary vocabulary) {
    return of(sentences).over(vocabulary);
  }

  /** Reads one sentence a line, with spaces between the words. */
  public static Corpus read(TextFile file) throws IOException {
    return new Builder().add(file).build();
  }

  /** The same text over another vocabulary. The words outside it become gaps. */
  public Corpus over(Vocabulary other) {
    return mapped(other, vocabulary.idsIn(other));
  }

  Corpus mapped(Vocabulary other, int[] ids) {
    int[] mapped = new int[tokens.length];
    Arrays.setAll(mapped, i -> ids[tokens[i]]);
    return new Corpus(other, mapped, starts);
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public int sentenceCount() {
    return starts.length - 1;
  }

  /** The number of running words, without sentence marks and gaps. */
  public int wordCount() {
    return (int) Arrays.stream(tokens).filter(id -> id >= Vocabulary.FIRST_WORD).count();
  }

  /** How often each id occurs. */
  public int[] counts() {
    int[] counts = new int[vocabulary.size()];
    for (int token : tokens) {
      counts[token]++;
    }
    return counts;
  }

  /** The words of a sentence, without {@code <s>} and {@code </s>}. */
  public List<String> sentence(int index) {
    return IntStream.range(starts[index] + 1, starts[index + 1] - 1)
        .mapToObj(position -> vocabulary.word(tokens[position]))
        .toList();
  }

  /** The ids of a sentence, from {@code <s>} to {@code </s>}, or to a gap where it is open. */
  public int[] ids(int index) {
    return Arrays.copyOfRange(tokens, starts[index], starts[index + 1]);
  }

  /** The chosen sentences, over the same vocabulary. */
  public Corpus filter(IntPredicate chosenIndex) {
    var keptTokens = new IntArrayList();
    IntArrayList keptStarts = IntArrayList.of(0);
    for (int i = 0; i < sentenceCount(); i++) {
      if (chosenIndex.test(i)) {
        keptTokens.addElements(keptTokens.size(), tokens, starts[i], starts[i + 1] - starts[i]);
        keptStarts.add(keptTokens.size());
      }
    }
    return new Corpus(vocabulary, keptTokens.toIntArray(), keptStarts.toIntArray());
  }

  /** The words that occur at least this often. */
  public Vocabulary wordsOccurring(int minimumCount) {
    int[] counts = counts();
    return Vocabulary.of(
        IntStream.range(Vocabulary.FIRST_WORD, counts.length)
            .filter(id -> counts[id] >= minimumCount)
            .mapToObj(vocabulary::word)
            .toList());
  }

  /** Leads a model through the text, and visits each word and each {@code </s>}, but no gap. */
  void walk(NgramModel model, Visitor visitor) {
    int[] ids = vocabulary.idsIn(model.vocabulary());
    for (int sentence = 0; sentence < sentenceCount(); sentence++) {
      int state = NgramModel.EMPTY_STATE;
      for (int position = starts[sentence]; position < starts[sentence + 1]; position++) {
        int token = tokens[position];
        long step = model.step(state, ids[token]);
        if (token != START && token != UNKNOWN) {
          visitor.visit(sentence, token, state, ids[token], NgramModel.log10Probability(step));
        }
        state = NgramModel.nextState(step);
      }
    }
  }

  /** Sees one word of a walk: {@code token} is its id in the corpus, {@code word} in the model. */
  interface Visitor {
    void visit(int sentence, int token, int state, int word, float log10Probability);
  }

  /** All sentences end to end. Not a copy. */
  int[] tokens() {
    return tokens;
  }

  /**
   * Gathers sentences. Empty ones are skipped, and so are the words {@code <s>} and {@code </s>}.
   */
  public static final class Builder {
    private final WordTable words = new WordTable();
    private final IntArrayList tokens = new IntArrayList();
    private final IntArrayList starts = IntArrayList.of(0);

    public Builder() {
      Vocabulary.RESERVED.forEach(words::add);
    }

    public Builder add(List<String> sentence) {
      return addFragment(sentence, true, true);
    }

    /** Adds part of a sentence, which is open at its start, at its end, or at both. */
    public Builder addFragment(
        List<String> fragment, boolean startsSentence, boolean endsSentence) {
      tokens.add(startsSentence ? START : UNKNOWN);
      for (String word : fragment) {
        addWord(words.add(word));
      }
      finishSentence(endsSentence ? END : UNKNOWN);
      return this;
    }

    /** Adds a file of one sentence a line. */
    public Builder add(TextFile file) throws IOException {
      try (var in = new TokenReader(file)) {
        while (in.nextLine()) {
          tokens.add(START);
          do {
            int id = in.find(words);
            addWord(id >= 0 ? id : words.add(TokenReader.composed(in.token())));
            if (tokens.size() > MAX_TOKENS) {
              throw new InputException(file.path(), "the limit is a billion words; use a part");
            }
          } while (in.nextToken());
          finishSentence(END);
        }
      }
      return this;
    }

    /** The corpus so far. Words are numbered in the order in which they first occur. */
    public Corpus build() {
      return new Corpus(Vocabulary.of(words.words()), tokens.toIntArray(), starts.toIntArray());
    }

    private void addWord(int id) {
      if (id != START && id != END) {
        tokens.add(id);
      }
    }

    private void finishSentence(int last) {
      int start = starts.getInt(starts.size() - 1);
      if (tokens.size() == start + 1) {
        tokens.size(start);
      } else {
        tokens.add(last);
        starts.add(tokens.size());
      }
    }
  }
}
