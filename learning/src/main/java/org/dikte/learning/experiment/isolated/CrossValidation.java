package org.dikte.learning.experiment.isolated;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.adaptation.AdaptationStatistics;
import org.dikte.acoustic.adaptation.Discrimination;
import org.dikte.acoustic.adaptation.Priors;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.acoustic.scoring.CachedScores;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.learning.pronunciation.Evidence;
import org.dikte.learning.pronunciation.Example;
import org.dikte.learning.pronunciation.PronunciationLearner;
import org.dikte.lexicon.variants.Variant;
import org.dikte.recognizer.Aligner;
import org.dikte.recognizer.Neighbours;
import org.dikte.recognizer.WordListSearch;
import org.dikte.recognizer.WordListSearch.Match;
import org.dikte.recognizer.Workers;

/**
 * Learns and tests for every run. What depends on one recording alone is done once, and each run
 * then takes the share of its learning speakers. Held-out recordings are really recognised, with
 * the lexicon and the model that the run learned.
 */
final class CrossValidation {
  /** Each run under way holds a model of its own, and this many share a pass over the audio. */
  private static final int RUNS_AT_ONCE = 10;

  private final AcousticModel model;
  private final Lexicon task;
  private final WordListSearch baseline;
  private final Splits splits;
  private final Design design;
  private final Workers workers;
  private final Runnable progress;

  /** What a run has learned, and its answers so far. */
  private record Learned(
      int number,
      Run run,
      WordListSearch paper,
      WordListSearch ours,
      AcousticModel adapted,
      WordListSearch oursAdapted) {}

  CrossValidation(
      AcousticModel model,
      Lexicon task,
      Splits splits,
      Design design,
      Workers workers,
      Runnable progress) {
    this.model = model;
    this.task = task;
    this.baseline = WordListSearch.of(model.hmms(), task);
    this.splits = splits;
    this.design = design;
    this.workers = workers;
    this.progress = progress;
  }

  List<Run> run(Map<Take, Features> audio, PronunciationLearner learner) {
    List<Example> examples = audio.entrySet().stream().map(take -> example(take, model)).toList();
    PronunciationLearner.Comparison found = learner.compare(examples, workers, progress);
    List<Run> runs = new ArrayList<>();
    while (runs.size() < design.runs()) {
      int end = Math.min(design.runs(), runs.size() + RUNS_AT_ONCE);
      Runnable step = end == design.runs() ? progress : () -> {};
      List<Integer> numbers = IntStream.range(runs.size(), end).boxed().toList();
      List<Learned> learned = new ArrayList<>();
      workers.inOrder(
          List.copyOf(align(audio, numbers, step).entrySet()),
          heard ->
              learn(
                  heard.getKey(), List.copyOf(audio.entrySet()), learner, found, heard.getValue()),
          (heard, result) -> learned.add(result));
      test(audio, learned, step);
      learned.forEach(one -> runs.add(one.run));
    }
    return List.copyOf(runs);
  }

  private Example example(Map.Entry<Take, Features> recorded, AcousticModel scorer) {
    Take take = recorded.getKey();
    return new Example(
        take.word(),
        take.speaker(),
        take.id(),
        () -> scorer.score(recorded.getValue()),
        Neighbours.NONE,
        task,
        word -> 0);
  }

  /** The statistics of each run's learning part. They add up, so each unit is aligned once. */
  private Map<Integer, AdaptationStatistics> align(
      Map<Take, Features> audio, List<Integer> runs, Runnable step) {
    Map<Integer, AdaptationStatistics> totals = new TreeMap<>();
    runs.forEach(run -> totals.put(run, new AdaptationStatistics(model)));
    Map<String, List<Map.Entry<Take, Features>>> byUnit =
        audio.entrySet().stream()
            .collect(groupingBy(e -> splits.unit(e.getKey()), TreeMap::new, Collectors.toList()));
    workers.inOrder(
        List.copyOf(byUnit.values()),
        this::align,
        (unit, statistics) -> {
          totals.forEach(
              (run, total) -> {
                if (!splits.tests(run, unit.get(0).getKey())) {
                  total.merge(statistics);
                }
              });
          unit.forEach(take -> step.run());
        });
    return totals;
  }

  private AdaptationStatistics align(List<Map.Entry<Take, Features>> takes) {
    Aligner aligner = new Aligner(model, task::pronunciations);
    AdaptationStatistics statistics = new AdaptationStatistics(model);
    for (Map.Entry<Take, Features> take : takes) {
      aligner
          .align(take.getValue(), List.of(take.getKey().word()))
          .ifPresent(aligned -> statistics.add(take.getValue(), aligned.senones()));
    }
    return statistics;
  }

  private Learned learn(
      int run,
      List<Map.Entry<Take, Features>> takes,
      PronunciationLearner learner,
      PronunciationLearner.Comparison found,
      AdaptationStatistics statistics) {
    List<Integer> learning =
        IntStream.range(0, takes.size())
            .filter(i -> !splits.tests(run, takes.get(i).getKey()))
            .boxed()
            .toList();
    List<Variant> paper =
        design.paperRule().choose(learning.stream().map(found.outcomes()::get).toList());
    Evidence evidence =
        new Evidence(learning.stream().map(found.evidence().contests()::get).toList());
    List<Variant> ours = evidence.choose(design.choice());
    AcousticModel fitted = statistics.estimate(Priors.TASK).applyTo(model);
    List<Map.Entry<Take, Features>> heard = learning.stream().map(takes::get).toList();
    List<Example> heardAgain = heard.stream().map(take -> example(take, fitted)).toList();
    Lexicon stillUseful =
        Variant.addTo(task, learner.reweigh(heardAgain, evidence, ours).choose(design.choice()));
    return new Learned(
        run,
        new Run(paper, ours, new ArrayList<>()),
        WordListSearch.of(model.hmms(), Variant.addTo(task, paper)),
        WordListSearch.of(model.hmms(), Variant.addTo(task, ours)),
        discriminate(fitted, stillUseful, heard),
        WordListSearch.of(model.hmms(), stillUseful));
  }

  /** This comes last: it makes the learning recordings look better than any others will. */
  private static AcousticModel discriminate(
      AcousticModel fitted, Lexicon words, List<Map.Entry<Take, Features>> takes) {
    Races aligner = new Races(fitted, words);
    List<Discrimination.Race> races =
        takes.stream()
            .flatMap(take -> aligner.of(take.getKey().word(), take.getValue()).stream())
            .toList();
    return Discrimination.train(fitted, races).applyTo(fitted);
  }

  private void test(Map<Take, Features> audio, List<Learned> runs, Runnable step) {
    workers.inOrder(
        List.copyOf(audio.entrySet()),
        take -> test(take.getKey(), take.getValue(), runs),
        (take, answers) -> {
          answers.forEach((index, answer) -> runs.get(index).run.answers().add(answer));
          step.run();
        });
  }

  /** The answers of the runs that test a take, by their place in the list. */
  private Map<Integer, Run.Answer> test(Take take, Features features, List<Learned> runs) {
    AcousticScores scores = new CachedScores(model.score(features), model.hmms().phones().size());
    String before = best(baseline, scores);
    Map<Integer, Run.Answer> answers = new HashMap<>();
    for (int index = 0; index < runs.size(); index++) {
      Learned run = runs.get(index);
      if (splits.tests(run.number, take)) {
        Map<Method, String> heard =
            Map.of(
                Method.BASELINE, before,
                Method.PAPER, best(run.paper, scores),
                Method.VARIANTS, best(run.ours, scores),
                Method.ADAPTED, best(run.oursAdapted, run.adapted.score(features)));
        answers.put(index, new Run.Answer(take, heard));
      }
    }
    return answers;
  }

  private static String best(WordListSearch words, AcousticScores scores) {
    return words.best(scores).map(Match::word).orElse("");
  }
}
