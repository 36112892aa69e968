package org.dikte.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.dikte.app.Console;
import org.dikte.benchmarks.synthesis.Archive;
import org.dikte.benchmarks.synthesis.Excerpt;
import org.dikte.benchmarks.synthesis.Flite;
import org.dikte.benchmarks.synthesis.MedicalWords;
import org.dikte.benchmarks.synthesis.Script;
import org.dikte.benchmarks.synthesis.SyntheticSet;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.recognizer.ModelFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes a set of synthetic dictations to tune or test on. */
@Command(name = "synthesize", description = "Have flite dictate excerpts of reports.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Synthesize implements Benchmark {
  @Parameters(paramLabel = "REPORTS", arity = "1..*", description = "Files or folders of reports.")
  private List<Path> reports;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Gets manifest.tsv and the audio.")
  private Path out;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "How many dictations, each from another report and about 20 seconds long.")
  private int count = 60;

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same set.")
  private long seed = 1;

  @Option(
      names = "--disfluent",
      description =
          "Add filled pauses, repetitions, repairs and talk such as \"end of dictation\".")
  private boolean disfluent;

  @Option(
      names = "--no-lexicon",
      description = "Let flite guess the medical words, which it often misreads.")
  private boolean noLexicon;

  @Option(
      names = "--voice",
      paramLabel = "NAME",
      description = "One of slt, rms and awb reads all. Without this they take turns.")
  private String voice = "";

  @Override
  public void run(Console console) throws IOException {
    if (Files.exists(out.resolve("manifest.tsv"))) {
      throw new InputException(out, "there is a manifest here already; choose another folder");
    }
    if (!voice.isEmpty() && !Script.VOICES.contains(voice)) {
      throw new InputException("the voice must be one of " + String.join(", ", Script.VOICES));
    }
    var random = new SplittableRandom(seed);
    List<Excerpt> excerpts =
        Excerpt.oneEach(Archive.shuffled(reports, seed), Math.max(0, count), random);
    if (excerpts.isEmpty()) {
      throw new InputException("nothing to dictate; it takes a report with a few whole sentences");
    }
    ModelFolder model = ModelFolder.bundled("en");
    List<Script> scripts = Script.of(excerpts, new Verbalizer(model.readLanguage()), random);
    if (disfluent) {
      scripts = scripts.stream().map(script -> script.disfluent(random)).toList();
    }
    if (!voice.isEmpty()) {
      scripts = scripts.stream().map(script -> script.readBy(voice)).toList();
    }
    Flite flite =
        new Flite(noLexicon ? word -> Optional.empty() : new MedicalWords(model)::pronunciation);
    Path manifest = SyntheticSet.write(out, scripts, flite, Archive.indications(reports));
    console.tell("wrote " + manifest + ": " + scripts.size() + " synthetic dictations");
  }
}
