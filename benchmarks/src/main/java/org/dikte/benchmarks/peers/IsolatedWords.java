package org.dikte.benchmarks.peers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Count;
import org.dikte.benchmarks.GeneralModel;
import org.dikte.benchmarks.Job;
import org.dikte.benchmarks.PocketSphinx;
import org.dikte.benchmarks.Rounds;
import org.dikte.benchmarks.Rounds.Turn;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.manifest.Manifest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The whole isolated-word experiment, against what its second step alone costs with PocketSphinx:
 * decoding each recording once with a lexicon of over 100,000 words.
 */
@Command(
    name = "isolated-words",
    description = "The whole experiment, against one decoding by PocketSphinx with all of CMUdict.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class IsolatedWords implements Benchmark {
  @Option(names = "--manifest", required = true, paramLabel = "FILE", description = "Single words.")
  private Path manifest;

  @Option(
      names = "--runs",
      paramLabel = "N",
      converter = Count.class,
      description = "Runs of each; the median counts.")
  private int runs = 1;

  @Mixin private final Workspace workspace = new Workspace();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    console.tell("preparing the recognizers");
    Job job = Job.write(Manifest.read(TextFile.of(manifest), "text"), workspace.file("words"));
    workspace.warmLauncher();
    PocketSphinx.install(workspace);
    Path general = workspace.file("general.lm.bin");
    Path lexicon = workspace.file("cmudict.dict");
    GeneralModel.unpack(general, lexicon);
    Path results = workspace.file("isolated-words.txt");
    List<Usage> costs =
        Rounds.medians(
            List.of(
                new Turn(
                    Workspace.dikte("experiment", "isolated-words", "--manifest", manifest),
                    results),
                new Turn(
                    PocketSphinx.driver("transcribe", job.listing(), flatModel(lexicon), lexicon),
                    workspace.file("words-flat.txt")),
                new Turn(
                    PocketSphinx.driver("transcribe", job.listing(), general, lexicon),
                    workspace.file("words-general.txt"))),
            runs);
    console.print(Files.readString(results));
    List<String> names =
        List.of(
            "Dikte, the whole experiment",
            "PocketSphinx once, all words equally likely",
            "PocketSphinx once, general trigram");
    Usage.table("work", names, costs).print(console);
    console.print(
        "Dikte works on all cores and decodes the audio files; PocketSphinx has one core");
    console.print("and gets decoded samples. Its general trigram knows only part of the lexicon.");
  }

  /** A unigram in which every word of the lexicon is equally likely. */
  private Path flatModel(Path lexicon) throws IOException, InterruptedException {
    Set<String> words = new TreeSet<>(Set.of("<s>", "</s>"));
    words.addAll(PackLexicon.of(LanguagePack.load("en")).read(TextFile.of(lexicon)).words());
    String log10Probability = Table.format("%.4f ", -Math.log10(words.size()));
    List<String> lines = new ArrayList<>();
    lines.addAll(List.of("\\data\\", "ngram 1=" + words.size(), "", "\\1-grams:"));
    words.forEach(word -> lines.add(log10Probability + word));
    lines.addAll(List.of("", "\\end\\"));
    Path binary = workspace.file("flat.lm.bin");
    workspace.prepare(
        PocketSphinx.driver("compile", Files.write(workspace.file("flat.arpa"), lines), binary));
    return binary;
  }
}
