package org.dikte.reports.proofreading;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.G2p;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Subwords;
import org.dikte.lm.Vocabulary;
import org.dikte.lm.topics.Topics;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.search.Pronunciations;

/**
 * What a recognizer's model knows of words: how they follow each other and how they sound.
 * Probabilities are natural logarithms, and phones are numbers. Immutable and thread-safe.
 */
public final class TextModel {
  private static final double NATS_PER_LOG10 = Math.log(10);

  /** For one given word that the model lacks. */
  private static final double UNKNOWN_LOG_PROBABILITY = -17;

  private static final int SHORTEST_PART = 3;

  private static final int COMMON_WORDS = 24;

  /** A longer string of letters is no word, and is not cut into units. */
  static final int LONGEST_WORD = 40;

  private final ModelParts parts;
  private final NgramModel ngrams;
  private final G2p g2p;
  private final List<String> phones;
  private final Set<String> functionWords;
  private final List<String> commonWords;
  private final int[] marks;

  public TextModel(ModelFolder folder) throws IOException {
    parts = folder.readParts();
    ngrams = parts.rescoring();
    g2p = folder.readG2p();
    phones = parts.acoustic().hmms().phones();
    functionWords = Set.copyOf(parts.language().sections().entries("function words"));
    commonWords =
        functionWords.stream()
            .sorted()
            .sorted(Comparator.comparingDouble(word -> -logUnigram(ids(word)[0])))
            .limit(COMMON_WORDS)
            .toList();
    marks = parts.language().hiddenMarks().stream().mapToInt(vocabulary()::id).toArray();
  }

  public LanguagePack language() {
    return parts.language();
  }

  /** The recognizer that these parts make. */
  public Model recognizer() {
    return Model.of(parts);
  }

  public Vocabulary vocabulary() {
    return ngrams.vocabulary();
  }

  public Topics topics() {
    return parts.topics();
  }

  public Pronunciations pronunciations() {
    return parts.pronunciations();
  }

  /** The names of the phones, by their numbers. */
  public List<String> phones() {
    return phones;
  }

  public boolean knows(String word) {
    return ids(word)[0] != Vocabulary.UNKNOWN;
  }

  /** Whether the model has a word as one entry, and need not spell it in units. */
  public boolean knowsWhole(String word) {
    return vocabulary().id(word) != Vocabulary.UNKNOWN;
  }

  public boolean isFunctionWord(String word) {
    return functionWords.contains(word);
  }

  /** The function words that the n-gram finds likeliest. */
  public List<String> commonWords() {
    return commonWords;
  }

  /** Whether this is the spoken name of the full stop. */
  public boolean isSentenceEnd(String word) {
    return language().hiddenMarks().indexOf(word) == 0;
  }

  /** The ids of the marks that may stand between words unspoken, the full stop first. */
  public int[] marks() {
    return marks.clone();
  }

  /** The id of the mark that is written in a gap, or {@link Vocabulary#UNKNOWN} for none. */
  public int mark(Token.Gap gap) {
    int index =
        switch (gap) {
          case STOP -> 0;
          case MINOR_MARK -> 1;
          case COLON -> 2;
          case SPACE -> marks.length;
        };
    return index < marks.length ? marks[index] : Vocabulary.UNKNOWN;
  }

  /** In how many of the reports behind the model a word stands. Everyday words are in few. */
  public double reportCount(String word) {
    return topics().documentCount(ids(word)[0]);
  }

  /** A word such as "endplate" as the two that some writers make of it, or else itself alone. */
  public List<String> halves(String word) {
    for (int cut = SHORTEST_PART; cut <= word.length() - SHORTEST_PART; cut++) {
      List<String> halves = List.of(word.substring(0, cut), word.substring(cut));
      if (halves.stream().allMatch(half -> !isFunctionWord(half) && reportCount(half) >= 1)) {
        return halves;
      }
    }
    return List.of(word);
  }

  /** A word's id, or the ids of its parts, or {@link Vocabulary#UNKNOWN} alone. */
  public int[] ids(String word) {
    int id = vocabulary().id(word);
    if (id != Vocabulary.UNKNOWN) {
      return new int[] {id};
    }
    IntArrayList units = new IntArrayList();
    return word.length() <= LONGEST_WORD && addUnits(word, 0, units, new boolean[word.length()])
        ? units.toIntArray()
        : new int[] {Vocabulary.UNKNOWN};
  }

  /** Spells the rest of a word, longest unit first. {@code tried} keeps the search quadratic. */
  private boolean addUnits(String word, int from, IntArrayList units, boolean[] tried) {
    if (from == word.length()) {
      return from > 0;
    }
    for (int to = word.length(); to > from && !tried[from]; to--) {
      List<String> pieces =
          Subwords.units(List.of(word.substring(0, from), word.substring(from, to)));
      int id = vocabulary().id(pieces.get(pieces.size() - 1));
      if (id != Vocabulary.UNKNOWN) {
        units.add(id);
        if (addUnits(word, to, units, tried)) {
          return true;
        }
        units.removeInt(units.size() - 1);
      }
    }
    tried[from] = true;
    return false;
  }

  public int[] ids(List<String> words) {
    IntArrayList ids = new IntArrayList();
    words.forEach(word -> ids.addElements(ids.size(), ids(word)));
    return ids.toIntArray();
  }

  /** Whether an id stands for a part that continues the word before it. */
  public boolean continuesWord(int id) {
    return Subwords.continues(vocabulary().word(id));
  }

  /** The words that some ids spell. */
  public List<String> words(int[] ids) {
    return Subwords.join(Arrays.stream(ids).mapToObj(vocabulary()::word).toList());
  }

  public int startState() {
    return ngrams.startState();
  }

  /** Scores a word in a state. Unpack with {@link #logProbability} and {@link #nextState}. */
  public long step(int state, int id) {
    return id == Vocabulary.UNKNOWN ? -1 : ngrams.step(state, id);
  }

  public static double logProbability(long step) {
    return step == -1
        ? UNKNOWN_LOG_PROBABILITY
        : NATS_PER_LOG10 * NgramModel.log10Probability(step);
  }

  public static int nextState(long step) {
    return step == -1 ? NgramModel.EMPTY_STATE : NgramModel.nextState(step);
  }

  /** A word's log probability where nothing is known of its context. */
  public double logUnigram(int id) {
    return logProbability(step(NgramModel.EMPTY_STATE, id));
  }

  /** How many of the last words the model tells apart in a state. */
  public int contextLength(int state) {
    return ngrams.contextLength(state);
  }

  /** The likeliest phones of a word, guessed if need be. There are none if it cannot be said. */
  public int[] phonesOf(String word) {
    IntArrayList said = new IntArrayList();
    int[] ids = ids(word);
    if (ids[0] != Vocabulary.UNKNOWN) {
      for (int id : ids) {
        addLikeliestPhones(id, said);
      }
    } else {
      for (Pronunciation guess : g2p.pronounce(word, 1)) {
        guess.phones().forEach(phone -> said.add(phones.indexOf(phone)));
      }
    }
    return said.contains(-1) ? new int[0] : said.toIntArray();
  }

  public int[] phonesOf(List<String> words) {
    IntArrayList said = new IntArrayList();
    words.forEach(word -> said.addElements(said.size(), phonesOf(word)));
    return said.toIntArray();
  }

  private void addLikeliestPhones(int id, IntArrayList said) {
    Pronunciations all = pronunciations();
    int best = all.first(id);
    // The list runs from the lexicon's last variant to its first.
    for (int way = best; way != Pronunciations.NONE; way = all.next(way)) {
      best = all.log10Probability(way) >= all.log10Probability(best) ? way : best;
    }
    for (int place = 0;
        best != Pronunciations.NONE && all.phone(best, place) != Pronunciations.END;
        place++) {
      said.add(all.phone(best, place));
    }
  }
}
