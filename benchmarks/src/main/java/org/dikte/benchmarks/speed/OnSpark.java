package org.dikte.benchmarks.speed;

import static org.dikte.benchmarks.Table.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Count;
import org.dikte.benchmarks.ManifestFile;
import org.dikte.benchmarks.Pcm;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * What Spark adds to a batch. Each way is timed on one row and on all, and the line through the two
 * gives its fixed cost and its speed. Both must print the same.
 */
@Command(
    name = "cluster",
    description = "Spark's fixed cost and speed, beside the local command's.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class OnSpark implements Benchmark {
  private static final int NIGHT_HOURS = 8;

  @Option(names = "--manifest", required = true, paramLabel = "FILE", description = "Dictations.")
  private Path manifest;

  @Option(
      names = "--spark-home",
      required = true,
      paramLabel = "DIR",
      description = "Spark 4, or the folder of the package pyspark.")
  private Path sparkHome;

  @Option(
      names = "--copies",
      paramLabel = "N",
      converter = Count.class,
      description = "How often the manifest is repeated.")
  private int copies = 4;

  @Option(
      names = "--cores",
      paramLabel = "N",
      converter = Count.class,
      description = "For the local command, and for the one executor.")
  private int cores = Runtime.getRuntime().availableProcessors();

  @Mixin private final Workspace workspace = new Workspace();

  /** Wall seconds, as a line over the seconds of audio. */
  private record Cost(double fixed, double perSecond) {
    static Cost through(double audio, Usage few, double moreAudio, Usage many) {
      double slope = (many.wallSeconds() - few.wallSeconds()) / (moreAudio - audio);
      return new Cost(few.wallSeconds() - slope * audio, slope);
    }
  }

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    if (Files.notExists(jar())) {
      throw new InputException(jar(), "not found; run \"mvn -DskipTests package\"");
    }
    List<Recording> rows = Manifest.read(TextFile.of(manifest));
    double first = Pcm.seconds(Pcm.decode(rows.get(0).audio()));
    double audio = 0;
    for (Recording row : rows) {
      audio += copies * Pcm.seconds(Pcm.decode(row.audio()));
    }
    Path one = ManifestFile.write(rows.subList(0, 1), workspace.file("one-row.csv"));
    Path all = ManifestFile.write(repeated(rows), workspace.file("all-rows.csv"));
    workspace.warmLauncher();
    Cost local = Cost.through(first, local(one), audio, local(all));
    Cost spark = Cost.through(first, spark(one, true), audio, spark(all, true));
    Usage rerun = spark(all, false);
    if (Files.mismatch(workspace.file("local.txt"), workspace.file("job/results.txt")) >= 0) {
      throw new InputException(workspace.file("job/results.txt"), "this differs from local.txt");
    }
    Table table = new Table("way", "fixed cost", "audio in a core-hour", "audio in 8 hours");
    table.add(row("one machine", local));
    table.add(row("Spark", spark));
    table.print(console);
    console.print(
        format("%.0f minutes of audio on ", audio / 60)
            + cores
            + " cores. The outputs are the same.");
    console.print(format("Running the finished job again takes %.1f s.", rerun.wallSeconds()));
    double gain = local.perSecond - spark.perSecond / 2;
    if (gain > 0) {
      console.print(
          format(
              "By these lines, two such machines on Spark beat one from %.1f hours of audio.",
              (spark.fixed - local.fixed) / gain / 3600));
    }
  }

  private String[] row(String way, Cost cost) {
    return new String[] {
      way,
      format("%.1f s", cost.fixed),
      format("%.0f h", 1 / cost.perSecond / cores),
      format("%.0f h", NIGHT_HOURS / cost.perSecond)
    };
  }

  /** Each copy has another number as its context, or Spark would take it for finished. */
  private List<Recording> repeated(List<Recording> rows) {
    List<Recording> all = new ArrayList<>();
    for (int copy = 0; copy < copies; copy++) {
      for (Recording row : rows) {
        all.add(
            new Recording(
                row.id() + "-" + copy, row.audio(), "", "", Map.of("context", "" + copy)));
      }
    }
    return all;
  }

  private Usage local(Path rows) throws IOException, InterruptedException {
    return Usage.of(
        Workspace.dikte("transcribe", "--manifest", rows, "--engine", "hmm", "--threads", cores),
        workspace.file("local.txt"));
  }

  /** The executor is a process of its own, and everything listens on loopback. */
  private Usage spark(Path rows, boolean afresh) throws IOException, InterruptedException {
    if (afresh) {
      FileUtils.deleteDirectory(workspace.file("job").toFile());
    }
    Path home = sparkHome.toAbsolutePath();
    List<Object> command = new ArrayList<>(List.of("env", "SPARK_HOME=" + home));
    command.addAll(
        List.of(
            "SPARK_LOCAL_IP=127.0.0.1",
            "SPARK_LOCAL_HOSTNAME=localhost",
            "SPARK_SCALA_VERSION=2.13"));
    command.addAll(List.of(home.resolve("bin/spark-submit"), "--conf", "spark.ui.enabled=false"));
    command.addAll(List.of("--master", "local-cluster[1," + cores + ",1024]", jar()));
    command.addAll(
        List.of(
            "--out", workspace.file("job"), "transcribe", "--manifest", rows, "--engine", "hmm"));
    return Usage.of(command, workspace.file("spark.txt"));
  }

  private static Path jar() {
    return Workspace.checkout("cluster/target/dikte-cluster.jar");
  }
}
