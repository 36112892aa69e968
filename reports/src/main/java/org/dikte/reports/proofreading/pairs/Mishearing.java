package org.dikte.reports.proofreading.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.dikte.corpora.language.Sections;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.sounds.SoundAlikes;
import org.dikte.reports.proofreading.sounds.SoundAlikes.Match;

/**
 * Gets words wrong as a recognizer would that knows no medicine: one with a lexicon hears everyday
 * words in their place, and one that writes letters misspells them.
 */
final class Mishearing {
  private static final double MISSPELT_SHARE = 0.5;
  private static final int SHORTEST_MISSPELT = 7;
  private static final int LETTERS_PER_SLIP = 3;
  private static final double FREQUENCY_WEIGHT = 0.6;

  /** How much a word's use in reports counts against it, since it raises its frequency here. */
  private static final double REPORT_WEIGHT = 0.4;

  private static final double CHANCE = 1.2;

  private final SoundAlikes soundAlikes;
  private final TextModel model;
  private final String vowels;
  private final Random random;

  Mishearing(SoundAlikes soundAlikes, Random random) {
    this.soundAlikes = soundAlikes;
    this.model = soundAlikes.model();
    this.vowels = String.join("", model.language().sections().entries("vowels"));
    this.random = random;
  }

  /** Other words for these, or the same if nothing sounds like them. */
  List<String> of(List<String> words) {
    String first = words.get(0);
    if (words.size() == 1
        && first.length() >= SHORTEST_MISSPELT
        && random.nextDouble() < MISSPELT_SHARE) {
      String written = first;
      for (int slips = 1 + random.nextInt(first.length() / LETTERS_PER_SLIP); slips > 0; slips--) {
        written = misspelt(written);
      }
      return Sections.split(written, " ");
    }
    return heard(words);
  }

  /** A vowel becomes another. A consonant is dropped, doubled, replaced, or starts a new word. */
  private String misspelt(String word) {
    int at = 1 + random.nextInt(word.length() - 1);
    String letter = word.substring(at, at + 1);
    String written =
        vowels.contains(letter)
            ? letterOf(vowels)
            : List.of("", letter + letter, letterOf(word), " " + letter).get(random.nextInt(4));
    return word.substring(0, at) + written + word.substring(at + 1);
  }

  private String letterOf(String letters) {
    return String.valueOf(letters.charAt(random.nextInt(letters.length())));
  }

  /** The best way, with some chance in it, to cover the phones with other words. */
  private List<String> heard(List<String> words) {
    int[] phones = model.phonesOf(words);
    IntArrayList own = IntArrayList.of(model.ids(words));
    double[] scores = new double[phones.length + 1];
    Arrays.fill(scores, 1, scores.length, Double.NEGATIVE_INFINITY);
    int[] lastWords = new int[scores.length];
    int[] lastStarts = new int[scores.length];
    for (int start = 0; start < phones.length; start++) {
      for (Match match : soundAlikes.startingAt(phones, start, phones.length)) {
        double score = scores[start] + appeal(match);
        boolean possible = start > 0 || !model.continuesWord(match.word());
        if (possible && score > scores[match.end()] && !own.contains(match.word())) {
          scores[match.end()] = score;
          lastWords[match.end()] = match.word();
          lastStarts[match.end()] = start;
        }
      }
    }
    if (phones.length == 0 || scores[phones.length] == Double.NEGATIVE_INFINITY) {
      return words;
    }
    IntArrayList ids = new IntArrayList();
    for (int end = phones.length; end > 0; end = lastStarts[end]) {
      ids.add(0, lastWords[end]);
    }
    return model.words(ids.toIntArray());
  }

  private double appeal(Match match) {
    return match.score()
        + FREQUENCY_WEIGHT * model.logUnigram(match.word())
        - REPORT_WEIGHT * Math.log1p(model.topics().documentCount(match.word()))
        + CHANCE * random.nextGaussian();
  }
}
