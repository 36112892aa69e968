package org.dikte.reports.flags.words;

import it.unimi.dsi.fastutil.ints.Int2IntRBTreeMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Topic vectors of words: the TF-IDF table of texts by words, as the product of two small tables
 * without negative values, by multiplicative updates (Lee and Seung, 2001).
 */
final class Nmf {
  private static final int PASSES = 40;
  private static final float TINY = 1e-9f;

  private record Cell(int text, int word, float value) {}

  private Nmf() {}

  static float[][] wordVectors(List<int[]> texts, int wordCount, int size, Random random) {
    List<Cell> cells = tfIdf(texts, wordCount);
    List<Cell> turned =
        cells.stream().map(c -> new Cell(/* text= */ c.word, /* word= */ c.text, c.value)).toList();
    float[][] byText = randomTable(texts.size(), size, random);
    float[][] byWord = randomTable(wordCount, size, random);
    for (int pass = 0; pass < PASSES; pass++) {
      update(byText, byWord, cells, size);
      update(byWord, byText, turned, size);
    }
    return byWord;
  }

  /** Each text's row has length one. */
  private static List<Cell> tfIdf(List<int[]> texts, int wordCount) {
    List<Int2IntRBTreeMap> rows = new ArrayList<>();
    int[] holders = new int[wordCount];
    for (int[] text : texts) {
      Int2IntRBTreeMap counts = new Int2IntRBTreeMap();
      for (int word : text) {
        holders[word] += counts.addTo(word, 1) == 0 ? 1 : 0;
      }
      rows.add(counts);
    }
    List<Cell> cells = new ArrayList<>();
    for (int text = 0; text < rows.size(); text++) {
      int[] words = rows.get(text).keySet().toIntArray();
      float[] values = new float[words.length];
      for (int i = 0; i < words.length; i++) {
        double rarity = Math.log((texts.size() + 1.0) / holders[words[i]]);
        values[i] = (float) ((1 + Math.log(rows.get(text).get(words[i]))) * rarity);
      }
      float length = (float) Math.sqrt(Vectors.dot(values, values));
      for (int i = 0; i < words.length; i++) {
        cells.add(new Cell(text, words[i], values[i] / length));
      }
    }
    return cells;
  }

  /** Improves the rows' vectors, with the columns' fixed. */
  private static void update(float[][] rows, float[][] columns, List<Cell> cells, int size) {
    float[][] gram = new float[size][size];
    for (float[] column : columns) {
      for (int k = 0; k < size; k++) {
        Vectors.add(column[k], column, gram[k]);
      }
    }
    float[][] wanted = new float[rows.length][size];
    for (Cell cell : cells) {
      Vectors.add(cell.value, columns[cell.word], wanted[cell.text]);
    }
    for (int row = 0; row < rows.length; row++) {
      float[] old = rows[row].clone();
      for (int k = 0; k < size; k++) {
        rows[row][k] = TINY + old[k] * wanted[row][k] / (Vectors.dot(gram[k], old) + TINY);
      }
    }
  }

  private static float[][] randomTable(int rows, int size, Random random) {
    float[][] table = new float[rows][size];
    for (float[] row : table) {
      for (int k = 0; k < size; k++) {
        row[k] = random.nextFloat();
      }
    }
    return table;
  }
}
