package org.dikte.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.dikte.app.Console;
import org.dikte.benchmarks.planting.Mistake;
import org.dikte.benchmarks.planting.Planted;
import org.dikte.benchmarks.planting.Planter;
import org.dikte.benchmarks.synthesis.Archive;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.OneLine;
import org.dikte.reports.checks.Checker;
import org.dikte.reports.checks.Kind;
import org.dikte.reports.checks.Sex;
import org.dikte.reports.checks.Study;
import org.dikte.reports.checks.Warning;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How many planted contradictions the clinical checks catch, and how often they warn in vain. */
@Command(
    name = "planted-errors",
    description = "Planted contradictions caught by the checks, and warnings on clean reports.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PlantedErrors implements Benchmark {
  private static final String MASKED_WORD = "XXXX";

  @Option(
      names = "--reports",
      required = true,
      arity = "1..*",
      paramLabel = "PATH",
      description = "Clean reports. Those whose text has XXXX are left out.")
  private List<Path> paths;

  @Option(names = "--language", paramLabel = "CODE", description = "en or tr.")
  private String language = "en";

  @Option(names = "--seed", description = "Decides where the errors go.")
  private long seed = 1;

  @Option(
      names = "--show",
      description = "Print each miss and each warning. Never use it on a test set.")
  private boolean show;

  /** How many of some trials were hits. */
  private record Share(int hits, int trials) {
    static final Share NONE = new Share(0, 0);

    Share plus(Share other) {
      return new Share(hits + other.hits, trials + other.trials);
    }

    void addTo(Table table, String name) {
      String percent = trials == 0 ? "-" : Table.format("%.1f%%", 100.0 * hits / trials);
      table.add(name, "" + hits, "" + trials, percent);
    }
  }

  @Override
  public void run(Console console) throws IOException {
    Checker checker = Checker.of(LanguagePack.load(language));
    List<Report> reports =
        Archive.shuffled(paths, seed).stream()
            .filter(report -> !report.text().contains(MASKED_WORD))
            .toList();
    measureCatches(checker, reports, console);
    measureWarnings(checker, reports, console);
  }

  private void measureCatches(Checker checker, List<Report> reports, Console console)
      throws IOException {
    Map<Mistake, Share> caught = new EnumMap<>(Mistake.class);
    Random random = new Random(seed);
    for (Report report : reports) {
      Set<String> before =
          check(checker, report.exam(), report.text()).stream()
              .map(Warning::message)
              .collect(Collectors.toSet());
      for (Planted planted : Planter.plant(language, report.exam(), report.text(), random)) {
        boolean hit =
            check(checker, planted.exam(), planted.text()).stream()
                .anyMatch(found -> !before.contains(found.message()) && catches(found, planted));
        caught.merge(planted.mistake(), new Share(hit ? 1 : 0, 1), Share::plus);
        if (show && !hit) {
          String sentence = planted.text().substring(planted.start(), planted.end());
          show(console, "missed " + planted.mistake(), sentence, planted.text());
        }
      }
    }
    Table table = new Table("planted", "caught", "of", "share");
    for (Mistake mistake : Mistake.values()) {
      String name = lower(mistake.family()) + ": " + mistake.description();
      caught.getOrDefault(mistake, Share.NONE).addTo(table, name);
    }
    caught.values().stream().reduce(Share.NONE, Share::plus).addTo(table, "all");
    table.print(console);
  }

  private void measureWarnings(Checker checker, List<Report> reports, Console console) {
    List<Set<Kind>> kinds = new ArrayList<>();
    long start = System.nanoTime();
    for (Report report : reports) {
      List<Warning> warnings = check(checker, report.exam(), report.text());
      kinds.add(warnings.stream().map(Warning::kind).collect(Collectors.toSet()));
      for (Warning warning : show ? warnings : List.<Warning>of()) {
        show(console, "warned " + warning.kind(), warning.message(), report.text());
      }
    }
    double millis = (System.nanoTime() - start) / 1e6 / Math.max(1, reports.size());
    Table table = new Table("clean reports with a warning", "reports", "of", "share");
    for (Kind kind : Kind.values()) {
      long warned = kinds.stream().filter(found -> found.contains(kind)).count();
      new Share((int) warned, reports.size()).addTo(table, lower(kind));
    }
    long mistaken = kinds.stream().filter(of -> of.stream().anyMatch(Kind::isMistake)).count();
    new Share((int) mistaken, reports.size()).addTo(table, "any but critical");
    table.print(console);
    console.print(Table.format("%.2f ms a report", millis));
  }

  private static List<Warning> check(Checker checker, String exam, String text) {
    return checker.check(text, new Study(exam, Sex.UNKNOWN));
  }

  /** A catch is of the right kind, and cites the sentence that was changed. */
  private static boolean catches(Warning warning, Planted planted) {
    Set<Kind> kinds =
        switch (planted.mistake().family()) {
          case SIDE -> Set.of(Kind.SIDE);
          case NEGATION -> Set.of(Kind.NEGATION);
          case UNIT -> Set.of(Kind.UNIT, Kind.SIZE);
        };
    return kinds.contains(warning.kind())
        && warning.citations().stream()
            .anyMatch(cited -> cited.start() < planted.end() && cited.end() > planted.start());
  }

  private static void show(Console console, String what, String detail, String report) {
    console.print(OneLine.escape(String.join("\t", what, detail, report)));
  }

  private static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
