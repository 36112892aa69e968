package org.dikte.learning.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.dikte.acoustic.AcousticModel;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.learning.model.PackModel.Built;
import org.dikte.lm.Corpus;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Subwords;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.ModelFolder;

/** Builds a pack's model with each kind of units, and measures each on the same held-out text. */
public final class UnitComparison {
  private static final int HELD_OUT_EVERY = 10;

  private final PackModel recipe;
  private final AcousticModel acoustic;
  private final List<List<SpokenWord>> heldOut;

  /**
   * The figures of one model.
   *
   * @param size the units that it listens for
   * @param unknownPercent of the held-out words, those that its units cannot spell
   * @param perplexity per word, of the words and marks that every model knows
   * @param ownPerplexity per word, of all that this model knows
   */
  public record Row(
      Units units,
      int size,
      double unknownPercent,
      double unitsPerWord,
      double perplexity,
      double ownPerplexity,
      OptionalDouble errorPercent) {}

  /** Gives the word error rate of a model, in percent. */
  @FunctionalInterface
  public interface Listener {
    double errorPercent(ModelFolder model) throws IOException;
  }

  /** For each held-out word and mark, in order: its units, none if unknown, and its probability. */
  private record Scored(int units, double log10Probability) {}

  private record Measured(Units units, int size, List<Scored> words, OptionalDouble errorPercent) {}

  /** Measures on the given texts or, if there are none, on every tenth of the pack's reports. */
  public UnitComparison(LanguagePack language, AcousticModel acoustic, List<Dictation> texts)
      throws IOException {
    List<Dictation> all = PackText.reports(language);
    List<Dictation> kept = new ArrayList<>();
    List<Dictation> held = new ArrayList<>(texts);
    for (int i = 1; i <= all.size(); i++) {
      (texts.isEmpty() && i % HELD_OUT_EVERY == 0 ? held : kept).add(all.get(i - 1));
    }
    if (held.stream().allMatch(text -> text.plain().stream().allMatch(Corpus.GAP::equals))) {
      throw new InputException(
          "there is nothing to measure on; give a text, or put ten reports into the pack");
    }
    this.recipe = new PackModel(language, kept);
    this.acoustic = acoustic;
    this.heldOut = held.stream().map(Dictation::words).toList();
  }

  /** The number of held-out words, without marks. */
  public int wordCount() {
    return (int) tokens().stream().filter(word -> !word.mark()).count();
  }

  public List<Row> compare(List<Units> kinds, Optional<Listener> listener, Runnable progress)
      throws IOException {
    List<Measured> all = new ArrayList<>();
    BitSet unknownToAny = new BitSet();
    for (Units units : kinds) {
      Built model = recipe.build(units, acoustic);
      List<Scored> words = score(model.parts().rescoring());
      IntStream.range(0, words.size())
          .filter(i -> words.get(i).units() == 0)
          .forEach(unknownToAny::set);
      OptionalDouble errors =
          listener.isEmpty() ? OptionalDouble.empty() : listen(model, listener.get());
      all.add(new Measured(units, model.lexicon().words().size(), words, errors));
      progress.run();
    }
    return all.stream().map(one -> row(one, unknownToAny)).toList();
  }

  private Row row(Measured model, BitSet unknownToAny) {
    List<SpokenWord> tokens = tokens();
    List<Scored> all = model.words();
    List<Scored> words =
        IntStream.range(0, all.size())
            .filter(i -> !tokens.get(i).mark())
            .mapToObj(all::get)
            .toList();
    List<Scored> known = words.stream().filter(word -> word.units() > 0).toList();
    return new Row(
        model.units(),
        model.size(),
        100.0 * (words.size() - known.size()) / words.size(),
        known.stream().mapToInt(Scored::units).average().orElse(Double.NaN),
        perplexity(
            IntStream.range(0, all.size())
                .filter(i -> !unknownToAny.get(i))
                .mapToObj(all::get)
                .toList()),
        perplexity(all.stream().filter(word -> word.units() > 0).toList()),
        model.errorPercent());
  }

  private static double perplexity(List<Scored> words) {
    return Math.pow(
        10, -words.stream().mapToDouble(Scored::log10Probability).average().orElse(Double.NaN));
  }

  private List<SpokenWord> tokens() {
    return heldOut.stream()
        .flatMap(List::stream)
        .filter(word -> !word.word().equals(Corpus.GAP))
        .toList();
  }

  /** After a gap or an unknown word, the next word has no context. */
  private List<Scored> score(NgramModel model) {
    Map<String, List<String>> splits = new HashMap<>();
    List<Scored> scored = new ArrayList<>();
    Vocabulary vocabulary = model.vocabulary();
    for (List<SpokenWord> text : heldOut) {
      int state = model.startState();
      for (SpokenWord word : text) {
        List<String> units = splits.computeIfAbsent(word.word(), w -> Subwords.split(model, w));
        double log10Probability = 0;
        state = units.isEmpty() ? NgramModel.EMPTY_STATE : state;
        for (String unit : units) {
          long step = model.step(state, vocabulary.id(unit));
          log10Probability += NgramModel.log10Probability(step);
          state = NgramModel.nextState(step);
        }
        if (!word.word().equals(Corpus.GAP)) {
          scored.add(new Scored(units.size(), log10Probability));
        }
      }
    }
    return scored;
  }

  private OptionalDouble listen(Built model, Listener listener) throws IOException {
    Path folder = Files.createTempDirectory("dikte-model");
    try {
      ModelFolder.write(folder, model.parts(), model.lexicon(), recipe.g2p());
      return OptionalDouble.of(listener.errorPercent(ModelFolder.open(folder)));
    } finally {
      FileUtils.deleteQuietly(folder.toFile());
    }
  }
}
