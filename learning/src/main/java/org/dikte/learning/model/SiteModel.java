package org.dikte.learning.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lm.Corpus;
import org.dikte.lm.FilledPauses;
import org.dikte.lm.Interpolation;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Perplexity;
import org.dikte.lm.Pruning;
import org.dikte.lm.Subwords;
import org.dikte.lm.Vocabulary;
import org.dikte.lm.topics.Topics;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;

/**
 * Trains a model for one site: n-grams of its reports and of any background text, interpolated with
 * a base model. The weights are fitted on held-out reports, and the final model then uses all.
 */
public final class SiteModel {
  /** How often {@link #train} reports progress. */
  public static final int STEPS = 5;

  private static final int HELD_OUT_EVERY = 10;
  private static final int MAX_HELD_OUT_REPORTS = 1000;

  /** The base model keeps this much weight at least: it knows what this archive lacks. */
  private static final double LEAST_BASE_WEIGHT = 0.35;

  private static final double BACKGROUND_PRUNING = 1e-7;

  private final ModelFolder folder;
  private final ModelParts base;
  private final FilledPauses pauses;
  private final Runnable progress;

  /**
   * What training did.
   *
   * @param check absent where there were too few reports to hold any out
   * @param weights of the base model, the reports and, if there is one, the background
   * @param foreignWords words with letters that the language lacks; a wrong encoding gives them
   */
  public record Summary(
      int wordsAdded,
      int wordsLeftOut,
      List<String> foreignWords,
      NewWords newWords,
      List<Double> weights,
      Optional<Check> check) {}

  /** The rescoring model on held-out reports, before and after training on the others. */
  public record Check(int reports, Perplexity before, Perplexity after) {}

  public SiteModel(ModelFolder base, Runnable progress) throws IOException {
    this.folder = base;
    this.base = base.readParts();
    this.pauses = TrainingText.filledPauses(this.base.language());
    this.progress = progress;
  }

  public ModelParts base() {
    return base;
  }

  /**
   * Trains and writes the model. Every word of {@code own} is listened for, said as it is there.
   */
  public Summary train(SiteReports site, Lexicon own, Path out) throws IOException {
    if (site.reports().isEmpty()) {
      throw new InputException("found no report text to train on");
    }
    Lexicon known = folder.readLexicon().overriddenBy(own);
    SiteVocabulary.Choice choice = choose(site.reports(), site, known, own);
    SiteInflections inflections = new SiteInflections(base, choice.words());
    Set<String> words = inflections.wordsAndStems();
    G2p g2p = folder.readG2p();
    NewWords added =
        NewWords.pronounce(
            words, known, new Pronouncer(known, g2p, PackLexicon.of(base.language())));
    Vocabulary vocabulary =
        Vocabulary.of(words.stream().filter(added.lexicon()::contains).toList());
    progress.run();

    TrainingText reports =
        TrainingText.of(site.reports(), base.language(), pauses).over(vocabulary);
    List<TrainingText> background =
        site.background().isEmpty()
            ? List.of()
            : List.of(
                TrainingText.of(site.background(), base.language(), pauses)
                    .over(vocabulary)
                    .mostLike(reports));
    List<NgramModel> backgroundModels =
        background.stream()
            .map(text -> Pruning.byEntropy(text.rescoringModel(), BACKGROUND_PRUNING))
            .toList();
    progress.run();

    Fit fit = fit(site, known, own, backgroundModels);
    progress.run();

    List<NgramModel> bigrams =
        join(
            base.firstPass(),
            inflections.addTo(reports.bigram()),
            background.stream().map(TrainingText::bigram).toList());
    NgramModel firstPass = merge(bigrams, fit.weights(), vocabulary);
    NgramModel rescoring =
        merge(
            join(base.rescoring(), inflections.addTo(reports.rescoringModel()), backgroundModels),
            fit.weights(),
            vocabulary);
    Topics topics = Topics.join(List.of(base.topics(), reports.topics()), vocabulary);
    progress.run();

    ModelParts parts =
        ModelParts.compile(base.language(), base.acoustic(), added.lexicon(), firstPass, rescoring);
    ModelFolder.write(out, parts.with(topics), added.lexicon(), g2p);
    progress.run();
    return new Summary(
        vocabulary.size() - base.firstPass().vocabulary().size(),
        choice.leftOut().size(),
        choice.leftOutAs(SiteVocabulary.Reason.FOREIGN_LETTERS),
        added,
        Arrays.stream(fit.weights()).boxed().toList(),
        fit.check());
  }

  @SuppressWarnings("ArrayRecordComponent")
  private record Fit(double[] weights, Optional<Check> check) {}

  /** The held-out reports lend the trial model nothing, not even their words. */
  private Fit fit(SiteReports site, Lexicon known, Lexicon own, List<NgramModel> background) {
    List<Dictation> kept = new ArrayList<>();
    List<Dictation> heldOut = new ArrayList<>();
    int every = Math.max(HELD_OUT_EVERY, site.reports().size() / MAX_HELD_OUT_REPORTS);
    for (int i = 1; i <= site.reports().size(); i++) {
      (i % every == 0 ? heldOut : kept).add(site.reports().get(i - 1));
    }
    if (heldOut.isEmpty()) {
      return new Fit(
          background.isEmpty() ? new double[] {0.8, 0.2} : new double[] {0.7, 0.2, 0.1},
          Optional.empty());
    }
    Vocabulary vocabulary = Vocabulary.of(choose(kept, site, known, own).words());
    NgramModel trial =
        TrainingText.of(kept, base.language(), pauses).over(vocabulary).rescoringModel();
    Corpus text = TrainingText.of(heldOut, base.language(), pauses).punctuated();
    List<NgramModel> models = join(base.rescoring(), trial, background);
    double[] weights = Interpolation.weights(models, text);
    double scale = Math.min(1, (1 - LEAST_BASE_WEIGHT) / (1 - weights[0]));
    for (int i = 0; i < weights.length; i++) {
      weights[i] = i == 0 ? Math.max(weights[0], LEAST_BASE_WEIGHT) : weights[i] * scale;
    }
    Perplexity after = Perplexity.of(Interpolation.merge(models, weights, vocabulary), text);
    return new Fit(
        weights,
        Optional.of(new Check(heldOut.size(), Perplexity.of(base.rescoring(), text), after)));
  }

  private SiteVocabulary.Choice choose(
      List<Dictation> reports, SiteReports site, Lexicon known, Lexicon own) {
    Set<String> listed = new HashSet<>(base.firstPass().vocabulary().words());
    listed.addAll(own.words());
    return new SiteVocabulary(base.language(), listed, known, site.lowerCase())
        .choose(reports, site.background());
  }

  private static NgramModel merge(List<NgramModel> models, double[] weights, Vocabulary words) {
    return Subwords.bind(Interpolation.merge(models, weights, words));
  }

  private static List<NgramModel> join(
      NgramModel base, NgramModel reports, List<NgramModel> background) {
    return Stream.concat(Stream.of(base, reports), background.stream()).toList();
  }
}
