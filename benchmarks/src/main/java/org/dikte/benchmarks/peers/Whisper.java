package org.dikte.benchmarks.peers;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Count;
import org.dikte.benchmarks.GeneralModel;
import org.dikte.benchmarks.Job;
import org.dikte.benchmarks.PythonPeer;
import org.dikte.benchmarks.Rows;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs both engines and Whisper over a manifest, one process after another, on one thread each. */
@Command(name = "whisper", description = "Errors and CPU time of each engine, against Whisper.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class Whisper implements Benchmark {
  private static final String PEER = "whisper";

  /** With these glibc keeps Whisper's large buffers, and does not fault them in again and again. */
  private static final List<Object> PEER_ENVIRONMENT =
      List.of(
          "env",
          "OMP_NUM_THREADS=1",
          "MALLOC_MMAP_THRESHOLD_=1073741824",
          "MALLOC_TRIM_THRESHOLD_=4294967296");

  @Mixin private final Rows rows = new Rows();

  @Option(
      names = "--wer",
      required = true,
      paramLabel = "FILE",
      description = "The data's scoring script, which is run with --no-marks.")
  private Path scorer;

  @Option(
      names = "--whisper",
      paramLabel = "NAME",
      description = "A model of faster-whisper, or a folder from ct2-transformers-converter.")
  private String whisper = "small";

  @Option(
      names = "--beam",
      paramLabel = "N",
      converter = Count.class,
      description = "Whisper's beam.")
  private int beam = 5;

  @Option(names = "--general", description = "Use Sphinx4's general trigram and all of CMUdict.")
  private boolean general;

  @Mixin private final Workspace workspace = new Workspace();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    List<Recording> recordings = rows.read();
    Job job = Job.write(recordings, workspace.file("audio"));
    List<String> references = new ArrayList<>(List.of("id\ttext"));
    recordings.forEach(recording -> references.add(recording.id() + "\t" + recording.text()));
    Path said = Files.write(workspace.file("said.tsv"), references);
    Table table = new Table("recognizer", "without marks", "CPU", "RTF", "peak memory");
    for (Map.Entry<String, List<Object>> contender : commands(job).entrySet()) {
      Path output = workspace.file(contender.getKey() + ".tsv");
      console.tell("running " + contender.getKey() + " into " + output);
      Usage usage = Usage.of(contender.getValue(), output);
      Path heard =
          contender.getKey().equals(PEER)
              ? spellOut(output, workspace.file("whisper-spoken.tsv"))
              : output;
      Path score = workspace.file("score.txt");
      Usage.of(List.of(scorer, "--no-marks", said, heard), score);
      table.add(
          contender.getKey(),
          Files.readString(score).strip(),
          Table.format("%.1f s", usage.cpuSeconds()),
          Table.format("%.3f", usage.cpuSeconds() / job.audioSeconds()),
          Table.format("%.0f MB", usage.peakMegabytes()));
    }
    table.print(console);
  }

  /** Whisper writes numbers and units as a report does; they are scored as they are said. */
  static Path spellOut(Path written, Path spoken) throws IOException {
    Verbalizer verbalizer = new Verbalizer(LanguagePack.load("en"));
    List<String> lines = new ArrayList<>();
    for (String line : Files.readAllLines(written)) {
      int text = line.indexOf('\t') + 1;
      lines.add(
          verbalizer.speak(line.substring(text)).stream()
              .map(SpokenWord::word)
              .collect(joining(" ", line.substring(0, text), "")));
    }
    return Files.write(spoken, lines);
  }

  private Map<String, List<Object>> commands(Job job) throws IOException, InterruptedException {
    workspace.warmLauncher();
    PythonPeer.NEURAL.install(workspace);
    if (general) {
      GeneralModel.unpack(workspace.file("general.lm.bin"), workspace.file("general.dict"));
      GeneralModel.compile(workspace.file("general.dict"), workspace.file("general"));
    }
    Map<String, List<Object>> commands = new LinkedHashMap<>();
    for (String engine : List.of("neural", "hmm")) {
      List<Object> command =
          Workspace.dikte("transcribe", "--manifest", job.manifest(), "--format", "spoken");
      command.addAll(List.of("--engine", engine, "--threads", 1));
      command.addAll(general ? List.of("--model", workspace.file("general")) : List.of());
      commands.put(engine, command);
    }
    List<Object> peer = new ArrayList<>(PEER_ENVIRONMENT);
    peer.addAll(PythonPeer.NEURAL.command("hear.py", whisper, beam, job.listing()));
    commands.put(PEER, peer);
    return commands;
  }
}
