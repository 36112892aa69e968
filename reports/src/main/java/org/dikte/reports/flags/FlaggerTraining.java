package org.dikte.reports.flags;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dikte.reports.flags.words.WordSpace;
import org.dikte.reports.proofreading.Classifier;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.ManuscriptReader;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.Training;
import org.dikte.reports.proofreading.Training.Case;
import org.dikte.reports.proofreading.Weights;
import org.dikte.reports.proofreading.pairs.Deletions;
import org.dikte.reports.proofreading.pairs.Material;
import org.dikte.reports.proofreading.pairs.PairMaker;
import org.dikte.reports.proofreading.pairs.Strategy;
import org.dikte.reports.proofreading.sounds.SoundAlikes;

/** Gathers labelled texts for each task, and trains a flagger's models on them. */
public final class FlaggerTraining {
  /** With fewer edits than this, a model's weights would be chance. */
  private static final int LEAST_EDITS = 30;

  /** With this many characters of real pairs, the weights of plain words start at half. */
  private static final double CHARACTERS_OF_EQUAL_TRUST = 40_000;

  private final long realCharacters;
  private final SoundAlikes soundAlikes;
  private final WordSpace space;
  private final Map<Task, List<Labelled>> texts = new EnumMap<>(Task.class);

  /** Learns the word classes and vectors: from the known texts, or else from the references. */
  public FlaggerTraining(Material material, SoundAlikes soundAlikes) {
    this.soundAlikes = soundAlikes;
    realCharacters = material.real().stream().mapToLong(pair -> pair.reference().length()).sum();
    ManuscriptReader reader = new ManuscriptReader(material.model());
    List<String> corpus =
        material.known().isEmpty()
            ? material.real().stream().map(Pair::reference).toList()
            : material.known();
    space = WordSpace.train(corpus.stream().map(text -> reader.read(text).folded()).toList());
  }

  /** Adds pairs that are made from clean texts: with words misheard, and with sentences planted. */
  public void addMade(List<String> clean) throws IOException {
    TextModel model = soundAlikes.model();
    add(prepare(new PairMaker(soundAlikes, clean).misheard(Strategy.SOUND_ALIKE)), Task.WORDS);
    List<Manuscript> read = clean.stream().map(new ManuscriptReader(model)::read).toList();
    Deletions deletions = new Deletions(read, Deletions.asides(model.language()));
    add(prepare(deletions.plant(List.of(Deletions.Kind.values()))), Task.WORDS, Task.SENTENCES);
  }

  /** Labels and searches pairs. The model should not have been trained on their references. */
  public Trials prepare(List<Pair> pairs) {
    return Trials.of(pairs, soundAlikes, space);
  }

  /** The same for what Dikte heard with another model, which must then be the one to read it. */
  public Trials prepare(List<Pair> pairs, SoundAlikes other) {
    return Trials.of(pairs, other, space);
  }

  /** Adds to what some tasks learn from. */
  public void add(Trials trials, Task... tasks) {
    for (Task task : tasks) {
      texts.computeIfAbsent(task, any -> new ArrayList<>()).addAll(trials.texts());
    }
  }

  /**
   * Trains with some feature sets, and measures on each of some tests. There are no results if
   * there was too little to learn from.
   */
  public List<Optional<Tradeoff>> attempt(Task task, Set<FeatureSet> sets, List<Trials> tests) {
    Optional<Detector> detector = train(task, sets, Weights.NONE);
    return tests.stream().map(test -> detector.flatMap(test::measure)).toList();
  }

  /**
   * A trained flagger.
   *
   * @param inherited the tasks that had too few edits to learn from
   */
  public record Result(Flagger flagger, List<Task> inherited) {}

  /** Trains each task with its default sets. One that cannot be is read from other weights. */
  public Result finish(Path otherWeights) throws IOException {
    return finish(otherWeights, false);
  }

  /**
   * The same for a site. Training goes on from the other weights, so that a few pairs are enough,
   * and always learns which words that site edits.
   */
  public Result improve(Path otherWeights) throws IOException {
    return finish(otherWeights, true);
  }

  private Result finish(Path otherWeights, boolean forSite) throws IOException {
    Map<Task, Detector> detectors = new EnumMap<>(Task.class);
    List<Task> inherited = new ArrayList<>();
    for (Task task : Task.values()) {
      Detector other = Detector.read(task, otherWeights);
      Set<FeatureSet> sets = task.defaultSets();
      if (forSite) {
        sets.add(FeatureSet.WORDS);
      }
      Optional<Detector> trained =
          train(task, sets, forSite ? other.portableWeights(trust(task)) : Weights.NONE);
      if (trained.isPresent()) {
        detectors.put(task, trained.get());
      } else {
        detectors.put(task, other.withoutWordClasses());
        inherited.add(task);
      }
    }
    return new Result(new Flagger(soundAlikes, space, detectors), List.copyOf(inherited));
  }

  /**
   * How much other weights count. Another recognizer makes other errors, and its own pairs soon
   * tell more. Dikte's errors are alike at every site.
   */
  private double trust(Task task) {
    return task == Task.WORDS ? 1 / (1 + realCharacters / CHARACTERS_OF_EQUAL_TRUST) : 1;
  }

  private Optional<Detector> train(Task task, Set<FeatureSet> sets, Weights start) {
    List<List<Case>> chains = new Trials(texts.getOrDefault(task, List.of())).chains(task, sets);
    List<Case> cases = chains.stream().flatMap(List::stream).toList();
    if (cases.stream().filter(Case::yes).count() < LEAST_EDITS || !Training.canLearnFrom(cases)) {
      return Optional.empty();
    }
    Classifier classifier =
        task == Task.SENTENCES
            ? Training.logisticRegression(cases, start)
            : Training.conditionalRandomField(chains, start);
    return Optional.of(new Detector(task, sets, classifier));
  }
}
