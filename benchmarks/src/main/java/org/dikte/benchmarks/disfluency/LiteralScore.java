package org.dikte.benchmarks.disfluency;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.corpora.scoring.Alignment.Kind;
import org.dikte.corpora.scoring.Alignment.Step;
import org.dikte.corpora.scoring.ErrorCounts;
import org.dikte.lm.Corpus;

/** Compares transcripts with what was literally said. All filled pauses count as one word. */
public final class LiteralScore {
  private static final String PAUSE = "<pause>";
  private static final int EXAMPLES = 8;

  private final Set<String> filledPauses;
  private final List<Step> steps = new ArrayList<>();
  private final List<ErrorCounts> fluentErrors = new ArrayList<>();

  public LiteralScore(Set<String> filledPauses) {
    this.filledPauses = filledPauses;
  }

  public void add(List<String> said, List<String> heard) {
    steps.addAll(Alignment.of(pausesAlike(said), pausesAlike(heard)).steps());
    fluentErrors.add(Alignment.of(withoutPauses(said), withoutPauses(heard)).counts());
  }

  /** The word error rate. A gap is an error. */
  public double errorPercent() {
    return new Alignment(steps).counts().errorPercent();
  }

  /** The word error rate with filled pauses taken out of both sides, as they are of a report. */
  public double fluentErrorPercent() {
    return fluentErrors.stream().reduce(ErrorCounts.NONE, ErrorCounts::plus).errorPercent();
  }

  /** The errors behind {@link #fluentErrorPercent}, by recording. */
  List<ErrorCounts> fluentErrors() {
    return List.copyOf(fluentErrors);
  }

  /** The figures, one a line. */
  public List<String> describe() {
    Predicate<Step> pauseSaid = step -> step.reference().equals(PAUSE);
    Predicate<Step> pauseHeard = step -> step.hypothesis().equals(PAUSE);
    Predicate<Step> gap = step -> step.hypothesis().equals(Corpus.GAP);
    Predicate<Step> kept = gap.negate().and(step -> step.kind() != Kind.DELETION);
    Predicate<Step> replaced = gap.negate().and(step -> step.kind() == Kind.SUBSTITUTION);
    Predicate<Step> said = step -> step.kind() != Kind.INSERTION;
    return List.of(
        String.format(
            Locale.ROOT,
            "word errors: %.1f%% of %d words; %.1f%% without filled pauses",
            errorPercent(),
            count(said),
            fluentErrorPercent()),
        share("gaps among the words given", gap, kept.or(gap)),
        share("wrong among the words kept", step -> step.kind() != Kind.CORRECT, kept),
        share("filled pauses, precision", pauseSaid, pauseHeard),
        share("filled pauses, recall", pauseHeard, pauseSaid),
        share("filled pauses that became a word", replaced, pauseSaid)
            + commonest(pauseSaid.and(replaced), Step::hypothesis),
        share("words lost to a filled pause", pauseHeard, said.and(pauseSaid.negate()))
            + commonest(pauseHeard.and(replaced), Step::reference));
  }

  private String share(String name, Predicate<Step> part, Predicate<Step> whole) {
    long some = count(whole.and(part));
    long all = count(whole);
    return String.format(
        Locale.ROOT, "%s: %.1f%% (%d of %d)", name, 100.0 * some / Math.max(1, all), some, all);
  }

  private String commonest(Predicate<Step> chosen, Function<Step, String> word) {
    Map<String, Long> counts =
        steps.stream()
            .filter(chosen)
            .collect(Collectors.groupingBy(word, TreeMap::new, Collectors.counting()));
    return counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(EXAMPLES)
        .map(entry -> ", \"" + entry.getKey() + "\" " + entry.getValue())
        .collect(Collectors.joining());
  }

  private long count(Predicate<Step> chosen) {
    return steps.stream().filter(chosen).count();
  }

  private List<String> pausesAlike(List<String> words) {
    return words.stream().map(word -> filledPauses.contains(word) ? PAUSE : word).toList();
  }

  private List<String> withoutPauses(List<String> words) {
    return words.stream().filter(word -> !filledPauses.contains(word)).toList();
  }
}
