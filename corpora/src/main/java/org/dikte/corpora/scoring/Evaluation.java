package org.dikte.corpora.scoring;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dikte.corpora.scoring.Alignment.Kind;
import org.dikte.corpora.scoring.Alignment.Step;

/** A recognizer's errors on a set of recordings. */
public final class Evaluation {
  /**
   * One recording's errors.
   *
   * @param oracle the errors of the hypothesis in the n-best that has the fewest
   * @param characters the length of the reference, with one space between its words
   */
  public record Scored(
      String id,
      String speaker,
      Alignment alignment,
      ErrorCounts firstPass,
      ErrorCounts oracle,
      int characters,
      int characterErrors) {}

  /** A substitution, deletion or insertion, and how often it was made. */
  public record Confusion(Step step, long count) {}

  private final List<Scored> recordings;
  private final Map<String, Predicate<String>> categories;

  private Evaluation(List<Scored> recordings, Map<String, Predicate<String>> categories) {
    this.recordings = recordings;
    this.categories = Map.copyOf(categories);
  }

  /**
   * Scores the trials.
   *
   * @param categories kinds of word whose errors are also counted apart, by name
   */
  public static Evaluation of(List<Trial> trials, Map<String, Predicate<String>> categories) {
    return new Evaluation(trials.stream().map(Evaluation::score).toList(), categories);
  }

  private static Scored score(Trial trial) {
    Alignment alignment = Alignment.of(trial.reference(), trial.best());
    Stream<ErrorCounts> runnersUp =
        trial.nBest().stream()
            .skip(1)
            .map(words -> Alignment.of(trial.reference(), words).counts());
    String said = String.join(" ", trial.reference());
    return new Scored(
        trial.id(),
        trial.speaker(),
        alignment,
        Alignment.of(trial.reference(), trial.firstPass()).counts(),
        runnersUp.reduce(alignment.counts(), (a, b) -> b.errors() < a.errors() ? b : a),
        said.codePointCount(0, said.length()),
        CharacterDistance.between(said, String.join(" ", trial.best())));
  }

  /** In the order of the trials. */
  public List<Scored> recordings() {
    return recordings;
  }

  /** The errors in the recognizer's answers. */
  public ErrorCounts total() {
    return sum(recording -> recording.alignment().counts());
  }

  /** The errors before rescoring. */
  public ErrorCounts firstPass() {
    return sum(Scored::firstPass);
  }

  /** The errors that would remain if rescoring always chose best. */
  public ErrorCounts oracle() {
    return sum(Scored::oracle);
  }

  private ErrorCounts sum(Function<Scored, ErrorCounts> counts) {
    return recordings.stream().map(counts).reduce(ErrorCounts.NONE, ErrorCounts::plus);
  }

  public double characterErrorPercent() {
    return ErrorCounts.percent(
        recordings.stream().mapToLong(Scored::characterErrors).sum(),
        recordings.stream().mapToLong(Scored::characters).sum());
  }

  /** The interval around the {@link #total} error rate. */
  public Optional<ConfidenceInterval> interval() {
    return ConfidenceInterval.of(recordings.stream().map(r -> r.alignment().counts()).toList());
  }

  /** Empty if no trial names its speaker. */
  public SortedMap<String, ErrorCounts> bySpeaker() {
    SortedMap<String, ErrorCounts> speakers = new TreeMap<>();
    if (recordings.stream().anyMatch(recording -> !recording.speaker().isEmpty())) {
      recordings.forEach(
          r -> speakers.merge(r.speaker(), r.alignment().counts(), ErrorCounts::plus));
    }
    return Collections.unmodifiableSortedMap(speakers);
  }

  /** A category's word that takes the place of any other word is an insertion for that category. */
  public SortedMap<String, ErrorCounts> byCategory() {
    SortedMap<String, ErrorCounts> counts = new TreeMap<>();
    categories.forEach(
        (name, member) ->
            counts.put(
                name,
                steps()
                    .map(step -> count(step, member))
                    .reduce(ErrorCounts.NONE, ErrorCounts::plus)));
    return Collections.unmodifiableSortedMap(counts);
  }

  private static ErrorCounts count(Step step, Predicate<String> member) {
    if (step.kind() != Kind.INSERTION && member.test(step.reference())) {
      return ErrorCounts.of(step.kind());
    }
    boolean intruded = step.kind() != Kind.DELETION && member.test(step.hypothesis());
    return intruded ? ErrorCounts.of(Kind.INSERTION) : ErrorCounts.NONE;
  }

  /** Whether the step is an error in any of the categories. */
  boolean isCritical(Step step) {
    return categories.values().stream().anyMatch(member -> count(step, member).errors() > 0);
  }

  /** The commonest errors, most frequent first. */
  public List<Confusion> confusions(int limit) {
    return steps()
        .filter(step -> step.kind() != Kind.CORRECT)
        .collect(groupingBy(Function.identity(), counting()))
        .entrySet()
        .stream()
        .map(entry -> new Confusion(entry.getKey(), entry.getValue()))
        .sorted(
            Comparator.comparingLong((Confusion confusion) -> -confusion.count())
                .thenComparing(confusion -> confusion.step().kind())
                .thenComparing(confusion -> confusion.step().reference())
                .thenComparing(confusion -> confusion.step().hypothesis()))
        .limit(limit)
        .toList();
  }

  private Stream<Step> steps() {
    return recordings.stream().flatMap(recording -> recording.alignment().steps().stream());
  }
}
