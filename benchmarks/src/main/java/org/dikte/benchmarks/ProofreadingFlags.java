package org.dikte.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dikte.app.Console;
import org.dikte.app.EngineChoice;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.reports.flags.Flagger;
import org.dikte.reports.flags.Task;
import org.dikte.reports.flags.Tradeoff;
import org.dikte.reports.flags.TradeoffSvg;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.ManuscriptReader;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.pairs.Deletions;
import org.dikte.reports.proofreading.pairs.PairFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The bundled flags on the public sets, which it leaves as pairs for {@code flag compare}. */
@Command(name = "flags", description = "How well the bundled flags find edits.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ProofreadingFlags implements Benchmark {
  private static final int SHORTEST_ASIDE = 3;
  private static final int LONGEST_ASIDE = 14;

  @Mixin private final Workspace workspace = new Workspace();
  @Mixin private final EngineChoice engine = new EngineChoice();

  @Option(names = "--data", required = true, paramLabel = "DIR", description = "The public data.")
  private Path data;

  private final Table table = new Table("set", "edits", "AUC", "missed at 15%", "F1");
  private final Map<String, Tradeoff> curves = new LinkedHashMap<>();

  @Override
  public void run(Console console) throws IOException {
    ModelFolder bundled = ModelFolder.bundled("en");
    measureHeard("radiology-synthetic", "", bundled);
    measureHeard("librispeech", "-general", Hearings.generalModel(workspace));
    Flagger flagger = Flagger.of(bundled);
    measureDeletions(flagger, new ManuscriptReader(new TextModel(bundled)));
    writeEncounters("train", "encounters-train");
    writeEncounters("test", "encounters-test");
    table.print(console);
    Files.writeString(workspace.file("flags.svg"), TradeoffSvg.of("Bundled flags", curves));
  }

  private void measureHeard(String set, String suffix, ModelFolder model) throws IOException {
    Optional<SpeechNetwork> network = engine.open(model.readLanguage(), 1);
    String name = set + suffix + (network.isPresent() ? "-neural" : "");
    List<Pair> pairs =
        Hearings.of(
            Manifest.read(TextFile.of(data.resolve("speech/" + set + "/manifest.tsv"))),
            Model.of(model.readParts()).withNetwork(network),
            false,
            workspace.file(name + ".jsonl"));
    add(name, Flagger.of(model).measure(Task.HEARD_WORDS, pairs));
  }

  /** The asides are sentences of acted consultations, which the flags have never seen. */
  private void measureDeletions(Flagger flagger, ManuscriptReader reader) throws IOException {
    List<String> asides = new ArrayList<>();
    for (String talk : PublicTexts.wholeTexts(data.resolve("text/verbatim"))) {
      Manuscript read = reader.read(talk);
      read.sentences().stream()
          .filter(each -> each.length() >= SHORTEST_ASIDE && each.length() <= LONGEST_ASIDE)
          .map(each -> read.textOf(each).strip())
          .filter(text -> text.matches("[^<>]*[.?]"))
          .forEach(asides::add);
    }
    List<String> reports = PublicTexts.wholeTexts(data.resolve("text/dev-reports"));
    Deletions deletions = new Deletions(reports.stream().map(reader::read).toList(), asides);
    List<Pair> mixed = deletions.plant(List.of(Deletions.Kind.values()));
    write("deletions", mixed);
    add("sentences", flagger.measure(Task.SENTENCES, mixed));
  }

  /** The splits are train, valid, and test1 to test3. */
  private void writeEncounters(String split, String name) throws IOException {
    List<Pair> pairs = new ArrayList<>();
    for (JsonNode visit : PublicTexts.read(data.resolve("text/recognizer-output"))) {
      if (visit.path("split").asText().startsWith(split)) {
        pairs.add(PairFile.parse(visit.toString()));
      }
    }
    write(name, pairs);
  }

  private void write(String name, List<Pair> pairs) throws IOException {
    Files.write(workspace.file(name + ".jsonl"), pairs.stream().map(PairFile::line).toList());
  }

  private void add(String name, Optional<Tradeoff> measured) {
    if (measured.isPresent()) {
      Tradeoff result = measured.get();
      table.add(
          name,
          result.edits() + " of " + result.cases(),
          Table.format("%.3f", result.auc()),
          Table.format("%.0f%%", 100 * result.missesAt(Tradeoff.USUAL_FALSE_ALARMS)),
          Table.format("%.2f", result.bestF1()));
      curves.put(name, result);
    }
  }
}
