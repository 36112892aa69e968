package org.dikte.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dikte.app.Console;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.Sections;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.presentation.Wording;
import org.dikte.corpora.text.OneLine;
import org.dikte.recognizer.ModelFolder;
import org.dikte.reports.checks.Checker;
import org.dikte.reports.correction.Change;
import org.dikte.reports.correction.Corrector;
import org.dikte.reports.correction.Searched;
import org.dikte.reports.flags.Flagger;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Study;
import org.dikte.reports.proofreading.pairs.PairFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The bundled corrector on other recognizers' text and on clean reports, and its speed. */
@Command(
    name = "correction",
    description = "What correction mends and spoils, and how long proofreading takes.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ProofreadingCorrection implements Benchmark {
  @Mixin private final Workspace workspace = new Workspace();

  @Option(names = "--data", required = true, paramLabel = "DIR", description = "The public data.")
  private Path data;

  @Parameters(
      paramLabel = "FILE",
      description = "A recognizer's text for radiology-synthetic, as lines of id, tab and text.")
  private List<Path> transcripts = new ArrayList<>();

  @Override
  public void run(Console console) throws IOException {
    ModelFolder model = ModelFolder.bundled("en");
    Corrector corrector = Corrector.of(model);
    List<Recording> recordings =
        Manifest.read(TextFile.of(data.resolve("speech/radiology-synthetic/manifest.tsv")));
    Map<String, Function<Pair, Study>> studies = studies();
    double seconds = 0;
    for (Recording recording : recordings) {
      seconds += Pcm.seconds(Pcm.decode(recording.audio()));
    }
    Table table = new Table("text", "study", "WER before", "WER after");
    for (Path file : transcripts) {
      List<Pair> pairs = pairs(file, recordings);
      studies.forEach(
          (name, study) -> {
            Searched searched =
                Searched.of(pairs.stream().map(p -> p.with(study.apply(p))).toList(), corrector);
            table.add(
                file.toString(),
                name,
                Wording.percent(searched.errorsBefore().errorPercent()),
                Wording.percent(searched.outcome(corrector).after().errorPercent()));
          });
      double share = cpuSeconds(pairs, model, corrector) / seconds;
      console.print(file + ": flags, checks and correction take 1/" + Math.round(1 / share));
    }
    table.print(console);
    listChanges(corrector, console);
  }

  /** A recording's id is its report's, a hyphen and a number. */
  private Map<String, Function<Pair, Study>> studies() throws IOException {
    Map<String, JsonNode> byId = new HashMap<>();
    for (JsonNode report : PublicTexts.read(data.resolve("text/dev-reports"))) {
      byId.put(report.path("id").asText(), report);
    }
    List<JsonNode> archive = PublicTexts.read(data.resolve("text/site-reports"));
    Function<Pair, JsonNode> report =
        pair ->
            byId.getOrDefault(pair.origin().replaceFirst("-\\d+$", ""), MissingNode.getInstance());
    Function<Pair, String> exam = pair -> report.apply(pair).path("exam").asText();
    Map<String, Function<Pair, Study>> studies = new LinkedHashMap<>();
    studies.put("none", pair -> Study.NONE);
    studies.put("exam", pair -> new Study(exam.apply(pair), "", List.of()));
    studies.put(
        "exam and prior",
        pair ->
            new Study(
                exam.apply(pair), PublicTexts.mostAlike(report.apply(pair), archive), List.of()));
    studies.put(
        "exam and findings",
        pair -> new Study(exam.apply(pair), "", PublicTexts.findings(report.apply(pair))));
    return studies;
  }

  /** Also writes them into the work folder, for {@code correct compare}. */
  private List<Pair> pairs(Path file, List<Recording> recordings) throws IOException {
    Map<String, String> heard = new HashMap<>();
    for (String line : Files.readAllLines(file)) {
      String[] cells = (line + "\t").split("\t", 2);
      heard.put(cells[0], OneLine.unescape(cells[1]).strip());
    }
    List<Pair> pairs =
        recordings.stream()
            .map(each -> new Pair(each.id(), heard.getOrDefault(each.id(), ""), each.text()))
            .toList();
    String name = String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "");
    Files.write(workspace.file(name + ".jsonl"), pairs.stream().map(PairFile::line).toList());
    return pairs;
  }

  private static double cpuSeconds(List<Pair> pairs, ModelFolder model, Corrector corrector)
      throws IOException {
    Flagger flagger = Flagger.of(model);
    Checker checker = Checker.of(model.readLanguage());
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    for (Pair pair : pairs) {
      flagger.flag(pair.asr());
      checker.check(corrector.correct(pair.asr(), Study.NONE).text());
    }
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
  }

  /** A reader must tell the mended typos among these from the right words that were changed. */
  private void listChanges(Corrector corrector, Console console) throws IOException {
    int words = 0;
    int changed = 0;
    for (String report : PublicTexts.wholeTexts(data.resolve("text/dev-reports"))) {
      words += wordCount(report);
      for (Change change : corrector.correct(report, Study.NONE).changes()) {
        changed += wordCount(change.from());
        console.print(change.from() + " -> " + change.to());
      }
    }
    console.print("dev-reports: " + changed + " of " + words + " words changed");
  }

  private static int wordCount(String text) {
    return Sections.split(text.replace('\n', ' '), " ").size();
  }
}
