package org.dikte.recognizer.ctc;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.recognizer.search.Pronunciations;

/**
 * What the search listens for in a network's output. A word can be heard in its own spelling, or by
 * ear: a network that never met "pleural" writes "plural", and "see tea" for "c t". So beside the
 * letters there is a unit for each phone, which takes the letters that spell that phone.
 *
 * <p>Units are numbered as the symbols of {@link Letters}, with silence for the blank. The phones
 * follow. Where the search has too few units for them all, the most regular are just their letter.
 */
public final class Units {
  /** This many words, spread over the vocabulary, teach how phones are spelled. */
  private static final int EXAMPLES = 4000;

  /** The blank in place of a phone's letter costs at least this, or phones would vanish freely. */
  private static final double MOST_SILENT = 0.3;

  /** The ear is loose already, and has no use for the dozens of readings that a profile may add. */
  private static final int MAX_WAYS_BY_EAR = 6;

  private final Letters letters;
  private final CtcOptions options;
  private final List<String> names = new ArrayList<>();
  private final int[] unitOfPhone;

  /** How much each symbol counts, as {@code [senone][symbol]}. */
  private final List<double[]> weights = new ArrayList<>();

  private final Hmms hmms;

  /**
   * Learns the units from a vocabulary.
   *
   * @param phones the names of the phones of {@code said}
   * @param text gives each word id's spelling
   */
  public Units(
      Letters letters,
      List<String> phones,
      Pronunciations said,
      int wordCount,
      IntFunction<String> text,
      CtcOptions options) {
    this.letters = letters;
    this.options = options;
    addSymbols();
    List<SoundSpellings.Example> examples = examples(said, wordCount, text);
    SoundSpellings spellings = new SoundSpellings(phones.size(), letters.count(), examples);
    unitOfPhone = IntStream.range(0, phones.size()).map(spellings::likeliestHead).toArray();
    examples.stream()
        .flatMapToInt(example -> IntStream.of(example.phones()))
        .distinct()
        .boxed()
        .sorted(Comparator.comparingDouble(phone -> regularity(spellings, phone)))
        .limit(Hmms.MAX_PHONES - letters.symbolCount())
        .forEach(phone -> addPhone(phone, phones.get(phone), spellings));
    hmms = Topology.of(names, letters.count(), options.blankNats());
  }

  public Hmms hmms() {
    return hmms;
  }

  public Letters letters() {
    return letters;
  }

  /** The ways to hear a word: its spelling, and by ear the likeliest ways to say it. */
  public List<Pronunciation> ways(String text, Pronunciations said, int word) {
    List<Pronunciation> ways = new ArrayList<>();
    if (said.first(word) != Pronunciations.NONE) {
      ways.addAll(spelling(text, 1));
    }
    double weight = ways.isEmpty() ? 1 : options.earProbability();
    for (int way : likeliest(said, word)) {
      int[] units = said.phones(way);
      Arrays.setAll(units, place -> unitOfPhone[units[place]]);
      ways.addAll(way(units, weight * Math.pow(10, said.log10Probability(way))));
    }
    return ways;
  }

  /** One way, or none if the network cannot write these letters. */
  public List<Pronunciation> spelling(String text, double probability) {
    return way(letters.spell(text), probability);
  }

  /** Scores a network's output. Each of its frames becomes {@code steps} frames of the search. */
  public AcousticScores score(float[][] logits, int steps) {
    int[][] scores = new int[logits.length][weights.size()];
    for (int frame = 0; frame < scores.length; frame++) {
      double[] odds = letters.posteriors(logits[frame]);
      odds[letters.blank()] *= options.blankWeight();
      Arrays.setAll(odds, symbol -> Math.pow(odds[symbol], options.sharpness()));
      for (int senone = 0; senone < weights.size(); senone++) {
        double[] weight = weights.get(senone);
        double sum = options.floor();
        for (int symbol = 0; symbol < odds.length; symbol++) {
          sum += weight[symbol] * odds[symbol];
        }
        scores[frame][senone] = AcousticScores.ofNats(options.scale() * Math.log(sum) / steps);
      }
    }
    return new AcousticScores() {
      @Override
      public int frameCount() {
        return scores.length * steps;
      }

      @Override
      public int[] score(int frame, long phones) {
        return scores[frame / steps];
      }
    };
  }

  private static IntList likeliest(Pronunciations said, int word) {
    IntList ways = new IntArrayList();
    for (int way = said.first(word); way != Pronunciations.NONE; way = said.next(way)) {
      ways.add(way);
    }
    ways.sort((int a, int b) -> Float.compare(said.log10Probability(b), said.log10Probability(a)));
    return ways.subList(0, Math.min(MAX_WAYS_BY_EAR, ways.size()));
  }

  private List<Pronunciation> way(int[] units, double probability) {
    if (units.length == 0 || units.length >= Pronunciations.MAX_LENGTH) {
      return List.of();
    }
    List<String> spelled = new ArrayList<>();
    for (int unit : units) {
      spelled.add(names.get(unit));
    }
    spelled.add(names.get(letters.separator()));
    return List.of(new Pronunciation(spelled, Math.max(probability, Double.MIN_NORMAL)));
  }

  private void addSymbols() {
    double[] gap = only(letters.blank());
    gap[letters.separator()] = options.extraSeparator();
    for (int letter = 0; letter < letters.count(); letter++) {
      add(letters.name(letter), only(letter), gap);
    }
    double[] between = only(letters.separator());
    between[letters.blank()] = options.missingSeparator();
    double[] pause = only(letters.blank());
    pause[letters.separator()] = 1;
    add(letters.name(letters.separator()), between, pause);
    add(Hmms.SILENCE, pause, pause);
  }

  private void addPhone(int phone, String name, SoundSpellings spellings) {
    double[] heads = spellings.heads(phone);
    double likeliest = heads[spellings.likeliestHead(phone)];
    double[] head = new double[letters.symbolCount()];
    double[] tail = only(letters.blank());
    for (int letter = 0; letter < letters.count(); letter++) {
      head[letter] = Math.pow(heads[letter] / likeliest, options.earSharpness());
      tail[letter] = Math.pow(spellings.tails(phone)[letter], options.earSharpness());
    }
    head[letters.blank()] = MOST_SILENT * Math.pow(heads[letters.count()], options.earSharpness());
    tail[letters.separator()] = options.extraSeparator();
    unitOfPhone[phone] = names.size();
    add("/" + name + "/", head, tail);
  }

  private void add(String name, double[] head, double[] tail) {
    names.add(name);
    weights.add(head);
    weights.add(tail);
  }

  private double[] only(int symbol) {
    double[] weight = new double[letters.symbolCount()];
    weight[symbol] = 1;
    return weight;
  }

  /** How often a phone is spelled by its likeliest letter alone. */
  private double regularity(SoundSpellings spellings, int phone) {
    return spellings.heads(phone)[spellings.likeliestHead(phone)]
        * spellings.tails(phone)[letters.count()];
  }

  private List<SoundSpellings.Example> examples(
      Pronunciations said, int wordCount, IntFunction<String> text) {
    List<SoundSpellings.Example> examples = new ArrayList<>();
    for (int word = 0; word < wordCount; word += 1 + wordCount / EXAMPLES) {
      int[] spelled = letters.spell(text.apply(word));
      if (said.first(word) != Pronunciations.NONE
          && spelled.length > 0
          && IntStream.of(spelled).allMatch(symbol -> symbol < letters.count())) {
        examples.add(
            new SoundSpellings.Example(said.phones(likeliest(said, word).getInt(0)), spelled));
      }
    }
    return examples;
  }
}
