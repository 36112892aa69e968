package org.dikte.benchmarks.training;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Count;
import org.dikte.benchmarks.ManifestFile;
import org.dikte.benchmarks.Pcm;
import org.dikte.benchmarks.Rounds;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Transcripts;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.ErrorCounts;
import org.dikte.lm.Arpa;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.recognizer.ModelFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Both trainers get the same WAV files and lexicon, and both models the same bigram. */
@Command(
    name = "acoustic-training",
    description = "Train from nothing, beside SphinxTrain, and decode with both models.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class AcousticTraining implements Benchmark {
  private static final int HELD_OUT_EVERY = 4;

  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description = "English spoken words, with a column split of train or test, as AN4 has.")
  private Path manifest;

  @Option(
      names = "--held-out",
      description = "Leave the test split alone: test on every fourth speaker of the other.")
  private boolean heldOut;

  @Option(
      names = "--parts",
      paramLabel = "N",
      converter = Count.class,
      description = "SphinxTrain's parallel jobs.")
  private int parts = 1;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      converter = Count.class,
      description = "Runs of each trainer.")
  private int rounds = 1;

  @Mixin private final Workspace workspace = new Workspace();

  private record Split(List<Recording> train, List<Recording> test) {}

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Split split = split(Manifest.read(TextFile.of(manifest), "text", "split"));
    Path task = workspace.file("acoustic-training");
    SphinxTrain peer = new SphinxTrain(task);
    Path trainSet = writeAudio(split.train(), task, "train.csv");
    Corpus text = Corpus.of(split.train().stream().map(r -> List.of(r.text().split(" "))).toList());
    Lexicon lexicon = ModelFolder.bundled("en").readLexicon().filter(text.vocabulary()::contains);
    Path words = task.resolve("words.dict");
    LexiconFile.write(lexicon, words);
    Arpa.write(KneserNey.estimate(text, 2), task.resolve("bigram.arpa"));
    peer.prepare(split.train(), lexicon, parts);
    workspace.warmLauncher();

    Path ours = task.resolve("ours");
    List<Object> train = Workspace.dikte("acoustic", "train", "--manifest", trainSet);
    train.addAll(List.of("--lexicon", words, "--out", ours));
    List<Rounds.Turn> turns =
        List.of(
            new Rounds.Turn(train, task.resolve("dikte.out")),
            new Rounds.Turn(peer.command(), task.resolve("sphinxtrain.out")));
    Usage.table("trainer", List.of("Dikte", "SphinxTrain"), Rounds.medians(turns, rounds))
        .print(console);

    List<Recording> test = split.test();
    Path testSet = writeAudio(test, task, "test.csv");
    Table table = new Table("trainer", "decoder", "errors", "words", "WER");
    add(table, "Dikte", "PocketSphinx", pocketSphinx(peer, ours, test, task));
    add(table, "SphinxTrain", "PocketSphinx", pocketSphinx(peer, peer.model(), test, task));
    add(table, "Dikte", "Dikte", dikte(ours, testSet, task).errors(test));
    add(table, "SphinxTrain", "Dikte", dikte(peer.model(), testSet, task).errors(test));
    table.print(console);
  }

  private Split split(List<Recording> all) throws InputException {
    List<Recording> train = inSplit(all, "train");
    Split split = new Split(train, inSplit(all, "test"));
    if (heldOut) {
      List<String> speakers = train.stream().map(Recording::speaker).distinct().sorted().toList();
      Set<String> held =
          IntStream.iterate(0, i -> i < speakers.size(), i -> i + HELD_OUT_EVERY)
              .mapToObj(speakers::get)
              .collect(Collectors.toSet());
      split =
          new Split(
              train.stream().filter(one -> !held.contains(one.speaker())).toList(),
              train.stream().filter(one -> held.contains(one.speaker())).toList());
    }
    if (split.train().isEmpty() || split.test().isEmpty()) {
      throw new InputException(manifest, "it needs recordings both to train and to test");
    }
    return split;
  }

  private static List<Recording> inSplit(List<Recording> all, String name) {
    return all.stream().filter(one -> name.equals(one.columns().get("split"))).toList();
  }

  /** Returns a manifest of the WAV files. */
  private static Path writeAudio(List<Recording> recordings, Path task, String name)
      throws IOException {
    Path folder = Files.createDirectories(task.resolve("wav"));
    List<Recording> converted = new ArrayList<>();
    for (Recording row : recordings) {
      Path wav = Pcm.write(Pcm.decode(row.audio()), folder.resolve(row.id() + ".wav"));
      converted.add(new Recording(row.id(), wav, row.speaker(), row.text(), Map.of()));
    }
    return ManifestFile.write(converted, task.resolve(name));
  }

  private ErrorCounts pocketSphinx(SphinxTrain peer, Path model, List<Recording> test, Path task)
      throws IOException, InterruptedException {
    Path ids = Files.write(task.resolve("test.ids"), test.stream().map(Recording::id).toList());
    Path heard = task.resolve("pocketsphinx.hyp");
    workspace.prepare(peer.decoder(model, task.resolve("bigram.arpa"), ids, heard));
    List<String> lines = new ArrayList<>();
    for (String line : Files.readAllLines(heard)) {
      lines.add(line.replaceFirst("(.*)\\((\\S+) \\S+\\)", "$2\t$1"));
    }
    return Transcripts.read(Files.write(heard, lines)).errors(test);
  }

  private Transcripts dikte(Path sounds, Path testSet, Path task)
      throws IOException, InterruptedException {
    Path model = task.resolve("model");
    List<Object> compile = Workspace.dikte("import-model", "--acoustic", sounds, "--out", model);
    compile.addAll(List.of("--first-pass", task.resolve("bigram.arpa")));
    workspace.prepare(compile);
    Path heard = task.resolve("dikte.hyp");
    Usage.of(
        Workspace.dikte(
            "transcribe", "--model", model, "--manifest", testSet, "--format", "spoken"),
        heard);
    return Transcripts.read(heard);
  }

  private static void add(Table table, String trainer, String decoder, ErrorCounts counts) {
    table.add(
        trainer,
        decoder,
        "" + counts.errors(),
        "" + counts.referenceWords(),
        Table.format("%.1f%%", counts.errorPercent()));
  }
}
