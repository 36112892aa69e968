package org.dikte.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.dikte.app.Cluster;
import org.dikte.app.ModelSetup;
import org.dikte.app.ModelSource;
import org.dikte.app.Transcription;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.learning.profile.Crew;
import org.dikte.learning.profile.Desk;
import org.dikte.learning.profile.Errand;
import org.jspecify.annotations.Nullable;

/** The executors that {@code spark-submit} was told of. They start when there is work for them. */
final class SparkCluster implements Cluster, AutoCloseable {
  private static final String JAVA_OPTIONS = "spark.executor.extraJavaOptions";

  /** Else JDK 17 may inline a vector loop before it has profiled it, and run it boxed for good. */
  private static final String FOR_VECTOR_CODE =
      "-XX:CompileCommand=quiet"
          + " -XX:CompileCommand=dontinline,org.dikte.acoustic.scoring.VectorKernels::*";

  private final JobFolder folder;
  private @Nullable JavaSparkContext spark;
  private boolean brokeOff;
  private int transcribed;
  private int reused;
  private int failed;

  SparkCluster(JobFolder folder) {
    this.folder = folder;
  }

  @Override
  public void transcribe(
      ModelSetup model, List<Transcription> work, Consumer<Transcription.Outcome> results)
      throws IOException {
    ModelSetup shared = new ModelSetup(absolute(model.source()), model.profile(), model.network());
    Transcribing stage =
        new Transcribing(shared, Fingerprint.ofFiles(shared), Fingerprint.ofJar(), folder);
    run(
        stage,
        work,
        receipt -> {
          count(receipt);
          results.accept(stage.redeem(receipt));
        });
  }

  @Override
  public Crew crew(ModelSource source) throws IOException {
    ModelSetup model = new ModelSetup(absolute(source), null, null);
    String files = Fingerprint.ofFiles(model);
    return new Crew() {
      @Override
      public <R> void run(Desk desk, List<Errand<R>> errands, Consumer<R> results)
          throws IOException {
        Path copy = Files.createDirectory(folder.temporary());
        Learning<R> stage = new Learning<>(model, files, desk.copyTo(copy), folder);
        SparkCluster.this.run(stage, errands, results::accept);
        FileUtils.deleteQuietly(copy.toFile());
      }
    };
  }

  /** Whether a stage ended before all its results were in. */
  boolean brokeOff() {
    return brokeOff;
  }

  /** The counts of a transcription, if there was one. */
  Optional<String> summary() {
    return transcribed + reused + failed == 0
        ? Optional.empty()
        : Optional.of(
            transcribed + " transcribed, " + reused + " finished before, " + failed + " failed");
  }

  @Override
  public void close() {
    if (spark != null) {
      spark.close();
    }
  }

  private <J, R> void run(Stage<J, R> stage, List<J> items, IOConsumer<R> results)
      throws IOException {
    if (items.isEmpty()) {
      return;
    }
    brokeOff = true;
    if (spark == null) {
      spark = new JavaSparkContext(configuration());
    }
    StageRunner.run(spark, stage, items, results);
    brokeOff = false;
  }

  private void count(Transcribing.Receipt receipt) {
    if (receipt.key() == null) {
      failed++;
    } else if (receipt.reused()) {
      reused++;
    } else {
      transcribed++;
    }
  }

  /** The user's own, which wins. Spark adds the module of the Vector API by itself. */
  private static SparkConf configuration() {
    SparkConf conf = new SparkConf();
    return conf.set(JAVA_OPTIONS, FOR_VECTOR_CODE + " " + conf.get(JAVA_OPTIONS, ""))
        // Outside a UTF-8 locale, the JVM cannot open a file whose name is not ASCII.
        .setIfMissing("spark.executorEnv.LC_ALL", "C.UTF-8");
  }

  /** Executors work in other folders, and a pack's path is only a string. */
  private static ModelSource absolute(ModelSource source) {
    String language = source.language();
    if (source.folder() != null) {
      return new ModelSource(null, source.folder());
    }
    return language == null || LanguagePack.isBundled(language)
        ? source
        : new ModelSource(Path.of(language).toAbsolutePath().toString(), null);
  }
}
