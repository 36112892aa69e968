package org.dikte.lm;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import org.dikte.corpora.io.InputException;

/** Prints a model as ARPA. Blocks of lines are formatted on all cores and written in order. */
final class ArpaWriter {
  private static final int ARCS_PER_BLOCK = 1 << 15;
  private static final int DECIMALS = 6;
  private static final int DECIMAL_SCALE = 1_000_000;

  /** Room for two numbers, their tabs and the line feed. */
  private static final int MAX_NUMBER_BYTES = 64;

  private final NgramModel model;
  private final Contexts contexts;
  private final byte[][] spellings;

  ArpaWriter(NgramModel model) throws InputException {
    this.model = model;
    contexts = new Contexts(model);
    spellings = new byte[model.vocabulary().size()][];
    for (int id = 0; id < spellings.length; id++) {
      String word = model.vocabulary().word(id);
      if (word.isEmpty() || word.chars().anyMatch(c -> c <= ' ')) {
        throw new InputException("ARPA cannot hold the word \"" + word + "\": it splits at spaces");
      }
      spellings[id] = model.vocabulary().utf8(id);
    }
  }

  void write(OutputStream out) throws IOException {
    print(out, "\\data\\\n");
    for (int length = 1; length <= model.order(); length++) {
      print(out, "ngram " + length + "=" + model.ngramCount(length) + "\n");
    }
    for (int length = 1; length <= model.order(); length++) {
      print(out, "\n\\" + length + "-grams:\n");
      writeNgrams(out, model.firstState(length - 1), model.firstState(length));
    }
    print(out, "\n\\end\\\n");
  }

  private static void print(OutputStream out, String text) throws IOException {
    out.write(text.getBytes(US_ASCII));
  }

  private void writeNgrams(OutputStream out, int firstState, int endState) throws IOException {
    int window = 2 * Runtime.getRuntime().availableProcessors();
    Deque<CompletableFuture<Block>> pending = new ArrayDeque<>();
    for (int state = firstState; state < endState; ) {
      int from = state;
      while (state < endState && model.firstArc(state) - model.firstArc(from) < ARCS_PER_BLOCK) {
        state++;
      }
      int to = state;
      Block block = pending.size() < window ? new Block() : pending.remove().join().flush(out);
      pending.add(CompletableFuture.supplyAsync(() -> block.format(from, to)));
    }
    for (CompletableFuture<Block> block : pending) {
      block.join().flush(out);
    }
  }

  /** The lines of a run of states whose contexts have one length. */
  private final class Block {
    private byte[] bytes = new byte[1 << 12];
    private int size;

    Block format(int firstState, int endState) {
      int[] context = new int[model.order()];
      for (int state = firstState; state < endState; state++) {
        int length = contexts.copyWords(state, context);
        for (int arc = model.firstArc(state); arc < model.endArc(state); arc++) {
          appendLine(context, length, arc);
        }
      }
      return this;
    }

    Block flush(OutputStream out) throws IOException {
      out.write(bytes, 0, size);
      size = 0;
      return this;
    }

    private void appendLine(int[] context, int length, int arc) {
      reserve(0);
      appendNumber(model.arcLog10Probability(arc));
      bytes[size++] = '\t';
      for (int i = 0; i < length; i++) {
        appendWord(context[i]);
        bytes[size++] = ' ';
      }
      appendWord(model.arcWord(arc));
      int own = model.ownState(arc, length + 1);
      if (own >= 0) {
        bytes[size++] = '\t';
        appendNumber(model.log10Backoff(own));
      }
      bytes[size++] = '\n';
    }

    private void appendWord(int word) {
      byte[] spelling = spellings[word];
      reserve(spelling.length);
      System.arraycopy(spelling, 0, bytes, size, spelling.length);
      size += spelling.length;
    }

    private void appendNumber(float value) {
      long scaled = Math.round(Math.abs((double) value) * DECIMAL_SCALE);
      if (value < 0 && scaled > 0) {
        bytes[size++] = '-';
      }
      int whole = (int) (scaled / DECIMAL_SCALE);
      appendDigits(whole, whole < 10 ? 1 : Integer.toString(whole).length());
      bytes[size++] = '.';
      appendDigits((int) (scaled % DECIMAL_SCALE), DECIMALS);
    }

    private void appendDigits(int value, int count) {
      for (int i = size + count - 1; i >= size; i--) {
        bytes[i] = (byte) ('0' + value % 10);
        value /= 10;
      }
      size += count;
    }

    private void reserve(int wordBytes) {
      if (size + wordBytes + MAX_NUMBER_BYTES > bytes.length) {
        bytes = Arrays.copyOf(bytes, 2 * (size + wordBytes + MAX_NUMBER_BYTES));
      }
    }
  }
}
