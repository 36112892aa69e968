package org.dikte.learning.experiment.isolated;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dikte.corpora.presentation.Grid;
import org.dikte.corpora.presentation.Wording;
import org.dikte.corpora.scoring.ConfidenceInterval;
import org.dikte.lexicon.variants.Candidate;
import org.dikte.lexicon.variants.Variant;

/** The results worded for people, as both the terminal and the web page show them. */
final class Tables {
  private static final double SMALLEST_P = 0.0001;

  private Tables() {}

  static String scope(Results results) {
    Splits splits = results.splits();
    int units = splits.bySpeaker() ? results.speakerCount() : results.takes().size();
    int tested = splits.tested().get(0).size();
    return String.format(
        Locale.ROOT,
        "%s, %s, %s. %s, each learning from %s and testing on the other %d; seed %d.",
        Wording.counted(results.takes().size(), "recording"),
        Wording.counted(results.task().lexicon().words().size(), "word"),
        Wording.counted(results.speakerCount(), "speaker"),
        Wording.counted(results.design().runs(), "run"),
        Wording.counted(units - tested, splits.noun()),
        tested,
        results.design().seed());
  }

  static String caveat(Splits splits) {
    return "Runs share recordings, so the intervals and the test take each "
        + splits.noun()
        + ", over all runs, as one unit.";
  }

  /** The paper's Table 4. */
  static Grid byRun(Series series) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row(List.of("Run", "Tests"), method -> method.title));
    for (Run run : series.runs()) {
      rows.add(errors(String.valueOf(rows.size()), run.answers()));
    }
    rows.add(errors("All", series.answers()));
    return new Grid("Error by run", 1, rows);
  }

  /** The comparison of the methods, at each level of noise. */
  static List<Grid> summaries(Results results) {
    return results.series().stream().map(series -> summary(series, results.splits())).toList();
  }

  private static Grid summary(Series series, Splits splits) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Method", "Error", "95% interval", "Errors saved", "95% interval", "p"));
    for (Method method : Method.values()) {
      Summary summary = Summary.of(series, splits, method);
      boolean compared = method != Method.BASELINE;
      rows.add(
          List.of(
              method.title,
              Wording.percent(summary.errorPercent()),
              range(summary.errorInterval()),
              compared ? Wording.percent(summary.reductionPercent()) : "-",
              compared ? range(summary.reductionInterval()) : "-",
              compared ? probability(summary.pValue()) : "-"));
    }
    String snr = series.snr();
    return new Grid(snr.isEmpty() ? "As recorded" : "In white noise, SNR " + snr + " dB", 1, rows);
  }

  /**
   * The distinct variants of all runs by word, with the evidence of the first run that had each.
   */
  static Grid variants(String title, Series series, Function<Run, List<Variant>> method) {
    Map<Candidate, List<Variant>> found =
        series.runs().stream()
            .flatMap(run -> method.apply(run).stream())
            .collect(groupingBy(Variant::candidate, LinkedHashMap::new, Collectors.toList()));
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Word", "Phones", "Evidence in its first run", "Weight", "Runs"));
    found.values().stream()
        .sorted(
            Comparator.<List<Variant>, String>comparing(same -> same.get(0).word())
                .thenComparing(same -> -same.size()))
        .map(Tables::variant)
        .forEachOrdered(rows::add);
    return new Grid(title, 3, rows);
  }

  private static List<String> variant(List<Variant> same) {
    Variant first = same.get(0);
    return List.of(
        first.word(),
        first.pronunciation().text(),
        first.evidence(),
        String.format(Locale.ROOT, "%.2f", first.pronunciation().probability()),
        String.valueOf(same.size()));
  }

  /** Some cells, and then one for each method. */
  static List<String> row(List<String> first, Function<Method, String> cell) {
    return Stream.concat(first.stream(), Stream.of(Method.values()).map(cell)).toList();
  }

  private static List<String> errors(String name, List<Run.Answer> answers) {
    return row(
        List.of(name, String.valueOf(answers.size())),
        method -> Wording.percent(Run.errorPercent(answers, method)));
  }

  private static String range(Optional<ConfidenceInterval> interval) {
    return interval
        .map(i -> String.format(Locale.ROOT, "%.1f to %.1f", i.lowPercent(), i.highPercent()))
        .orElse("-");
  }

  private static String probability(double p) {
    return (p < SMALLEST_P ? "<" : "")
        + String.format(Locale.ROOT, "%.4f", Math.max(p, SMALLEST_P));
  }
}
