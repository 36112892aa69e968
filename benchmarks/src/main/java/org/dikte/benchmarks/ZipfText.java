package org.dikte.benchmarks;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** Text of made-up words, as much of it as is wanted. */
public final class ZipfText {
  private static final int VOCABULARY_SIZE = 100_000;

  private ZipfText() {}

  /** Words follow Zipf's law, and most are drawn among the successors of the last one or two. */
  public static Path write(Path file, int wordCount, long seed) throws IOException {
    var random = new SplittableRandom(seed);
    try (BufferedWriter out = Files.newBufferedWriter(file)) {
      long history = 0;
      for (int i = 1; i <= wordCount; i++) {
        int kind = random.nextInt(3);
        long context = kind == 0 ? history % VOCABULARY_SIZE : history;
        int word =
            kind == 2
                ? zipf(random, VOCABULARY_SIZE)
                : zipf(new SplittableRandom(context * 64 + zipf(random, 64)), VOCABULARY_SIZE);
        boolean ends = i == wordCount || random.nextInt(15) == 0;
        out.write(Integer.toString(word * 1009, Character.MAX_RADIX));
        out.write(ends ? '\n' : ' ');
        history = ends ? 0 : history % VOCABULARY_SIZE * VOCABULARY_SIZE + word;
      }
    }
    return file;
  }

  /** A rank from 1 to below the size. The tail is steeper, so that some words occur only once. */
  private static int zipf(SplittableRandom random, int size) {
    return (int) Math.pow(size, 1 - Math.pow(random.nextDouble(), 0.7));
  }
}
