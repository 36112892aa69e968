package org.dikte.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.spark.launcher.JavaModuleOptions;

/** The packaged jar, submitted to a Spark that listens on loopback only. */
final class Submission implements AutoCloseable {
  static final Path TARGET = Path.of(System.getProperty("dikte.root"), "cluster", "target");
  static final Path JAR = TARGET.resolve("dikte-cluster.jar");
  static final Path SPARK_JARS = TARGET.resolve("spark/jars");

  /** Two executors of one core, each a process of its own. */
  static final String TWO_EXECUTORS = "local-cluster[2,1,1024]";

  static final String IN_THE_DRIVER = "local[2]";

  private static final Duration PATIENCE = Duration.ofMinutes(8);

  /**
   * Jobs this short would spend half their time in the optimising compiler. Vector code crawls
   * without that, so the vectors are made too narrow to be used.
   */
  private static final String QUICK_START =
      "-XX:TieredStopAtLevel=1 -XX:MaxVectorSize=8 -XX:+UseSerialGC";

  private final Path home;
  private final Process driver;

  /** Starts in a folder, which the executors do not work in. */
  Submission(Path folder, String master, String... args) throws IOException {
    home = Files.createTempDirectory(folder, "spark");
    Files.createSymbolicLink(home.resolve("jars"), SPARK_JARS);
    List<String> line = new ArrayList<>();
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    line.addAll(List.of((QUICK_START + " " + JavaModuleOptions.defaultModuleOptions()).split(" ")));
    line.addAll(List.of("-cp", SPARK_JARS + "/*", "org.apache.spark.deploy.SparkSubmit"));
    line.addAll(List.of("--master", master, "--conf", "spark.ui.enabled=false"));
    line.addAll(List.of("--conf", "spark.executor.extraJavaOptions=" + QUICK_START));
    line.addAll(List.of("--conf", "spark.local.dir=" + home, JAR.toString()));
    line.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(line).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("SPARK_HOME", home.toString());
    builder.environment().put("SPARK_SCALA_VERSION", "2.13");
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    builder.environment().put("SPARK_LOCAL_HOSTNAME", "localhost");
    driver =
        builder
            .redirectErrorStream(true)
            .redirectOutput(home.resolve("driver.log").toFile())
            .start();
  }

  /** Kills an executor that has loaded the model, once the job has come so far. */
  void killAnExecutorWhen(BooleanSupplier underWay) throws IOException, InterruptedException {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (!underWay.getAsBoolean()) {
      assertThat(driver.isAlive() && System.nanoTime() < end).as(this::driverLog).isTrue();
      Thread.sleep(20);
    }
    String busy =
        executorLogs().stream()
            .filter(log -> read(log).contains("Loaded the model"))
            .map(log -> log.getParent().getFileName().toString())
            .findFirst()
            .orElseThrow();
    ProcessHandle executor =
        driver
            .children()
            .filter(child -> commandLine(child).contains("--executor-id\0" + busy + "\0"))
            .findFirst()
            .orElseThrow();
    assertThat(executor.destroyForcibly()).isTrue();
  }

  int status() throws InterruptedException {
    assertThat(driver.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).as(this::driverLog).isTrue();
    return driver.exitValue();
  }

  String driverLog() {
    return read(home.resolve("driver.log"));
  }

  /** What each executor has logged. */
  List<String> logsOfExecutors() throws IOException {
    return executorLogs().stream().map(Submission::read).toList();
  }

  @Override
  public void close() throws IOException {
    driver.descendants().forEach(ProcessHandle::destroyForcibly);
    driver.destroyForcibly();
    Files.delete(home.resolve("jars"));
  }

  private List<Path> executorLogs() throws IOException {
    try (Stream<Path> files = Files.walk(home.resolve("work"), 3)) {
      return files.filter(file -> file.endsWith("stderr")).toList();
    }
  }

  /** ProcessHandle gives only the start of a line as long as an executor's. */
  private static String commandLine(ProcessHandle process) {
    return read(Path.of("/proc", Long.toString(process.pid()), "cmdline"));
  }

  private static String read(Path file) {
    try {
      return FileUtils.readFileToString(file.toFile(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
