package org.dikte.learning.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.LetterRules;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lexicon.subwords.Inflections;
import org.dikte.lexicon.subwords.UnitSounds;
import org.dikte.lm.Corpus;
import org.dikte.lm.Interpolation;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Subwords;
import org.dikte.lm.Vocabulary;
import org.dikte.lm.WordListModel;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;

/**
 * Makes a model of a language pack: n-grams of its reports, interpolated with one of its word lists
 * and their inflections.
 */
public final class PackModel {
  /** The size of the lexicon that pronunciation learning draws variants from. */
  public static final int LEXICON_WORDS = 100_000;

  /** For the reports, the word list, and the spellings of unknown words. */
  private static final double[] WEIGHTS = {1, 0.3, 0.08};

  private final LanguagePack language;
  private final List<Dictation> reports;
  private final Lexicon terms;
  private final G2p g2p;
  private final Pronouncer pronouncer;
  private final Map<String, Integer> counts = new TreeMap<>();
  private final Set<String> listed;
  private final Set<String> neverCut = new HashSet<>();
  private final Inflections inflections;

  /**
   * A model in memory.
   *
   * @param lexicon of the units that it listens for
   */
  public record Built(ModelParts parts, Lexicon lexicon) {}

  PackModel(LanguagePack language, List<Dictation> reports) throws IOException {
    this.language = language;
    this.reports = reports;
    PackLexicon pack = PackLexicon.of(language);
    terms = pack.terms();
    g2p =
        LetterRules.areIn(pack)
            ? LetterRules.of(pack)
            : G2p.train(terms.filter(word -> !language.hasForeignLetter(word)));
    pronouncer = new Pronouncer(terms, g2p, pack);
    for (Dictation report : reports) {
      for (SpokenWord word : report.words()) {
        counts.merge(word.word(), 1, Integer::sum);
        if (word.mark()) {
          neverCut.add(word.word());
        }
      }
    }
    counts.remove(Corpus.GAP);
    listed = PackText.listedWords(language);
    listed.addAll(PackText.ruleWords(language));
    neverCut.addAll(listed);
    inflections = Inflections.of(language, counts.keySet());
  }

  /** Reads a pack's reports and word lists. */
  public static PackModel of(LanguagePack language) throws IOException {
    return new PackModel(language, PackText.reports(language));
  }

  /** The likeliest words of the language, seen or made by its suffix rules, in that order. */
  public List<String> words(int limit) {
    List<String> seen = new ArrayList<>(counts.keySet());
    seen.sort((a, b) -> counts.getOrDefault(b, 0) - counts.getOrDefault(a, 0));
    Stream<String> made = inflections.likeliest(limit).stream().map(one -> one.form().word());
    return Stream.of(seen.stream(), listed.stream(), made)
        .flatMap(words -> words)
        .distinct()
        .limit(limit)
        .toList();
  }

  /** The words of the reports and lists that no model will have, for a letter without a sound. */
  public List<String> unsayable() {
    return Stream.of(listed, inflections.stems(), counts.keySet())
        .flatMap(Collection::stream)
        .distinct()
        .filter(word -> !word.codePoints().allMatch(g2p::knows))
        .filter(word -> pronouncer.pronounce(word).pronunciations().isEmpty())
        .toList();
  }

  /** How a model of these units cuts a word. */
  public Function<String, List<String>> cutter(Units units) {
    return new Inventory(units, counts, listed, neverCut, inflections)::cut;
  }

  public Built build(Units units, AcousticModel acoustic) throws IOException {
    Inventory inventory = new Inventory(units, counts, listed, neverCut, inflections);
    List<Map<List<String>, Double>> lists = List.of(inventory.wordList(), inventory.spellings());
    String vowels = String.join("", language.sections().entries("vowels"));
    UnitSounds sounds = new UnitSounds(pronouncer, vowels);
    counts.keySet().forEach(word -> sounds.add(inventory.cut(word)));
    lists.forEach(list -> list.keySet().forEach(sounds::add));
    Lexicon lexicon = sounds.lexicon();
    if (lexicon.words().isEmpty()) {
      throw new InputException(language.resolve("sounds.txt"), "no word can be said by its rules");
    }
    Vocabulary vocabulary = Vocabulary.of(new TreeSet<>(lexicon.words()));

    List<Dictation> cut = reports.stream().map(report -> report.cut(inventory::cut)).toList();
    TrainingText text =
        TrainingText.of(cut, language, TrainingText.filledPauses(language)).over(vocabulary);
    List<NgramModel> ofLists =
        lists.stream()
            .filter(list -> !list.isEmpty())
            .map(list -> WordListModel.estimate(list, vocabulary))
            .toList();
    ModelParts parts =
        ModelParts.compile(
            language,
            acoustic,
            lexicon,
            merge(text.bigram(), ofLists),
            merge(text.rescoringModel(), ofLists));
    return new Built(parts.with(text.topics()), lexicon);
  }

  /** Writes a model that is complete in itself. */
  public void write(Built model, Path folder) throws IOException {
    ModelFolder.write(folder, model.parts(), fullLexicon(model), g2p);
  }

  /**
   * Writes a bundled model, which borrows the sounds of the English one in the folder beside it.
   */
  void bundle(Path folder) throws IOException {
    AcousticModel sounds =
        ModelFolder.open(folder.resolveSibling(PackLexicon.LENDER)).readAcoustic();
    Built model = build(Units.of(language), sounds);
    ModelFolder.writeBeside(PackLexicon.LENDER, folder, model.parts(), fullLexicon(model), g2p);
  }

  G2p g2p() {
    return g2p;
  }

  private Lexicon fullLexicon(Built model) {
    return NewWords.pronounce(words(LEXICON_WORDS), model.lexicon(), pronouncer).lexicon();
  }

  private static NgramModel merge(NgramModel ofText, List<NgramModel> ofLists) {
    List<NgramModel> models = Stream.concat(Stream.of(ofText), ofLists.stream()).toList();
    double[] weights = Arrays.copyOf(WEIGHTS, models.size());
    return Subwords.bind(Interpolation.merge(models, weights, ofText.vocabulary()));
  }
}
