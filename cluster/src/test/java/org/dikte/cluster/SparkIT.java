package org.dikte.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.dikte.app.Console;
import org.dikte.app.Dikte;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The jar on Spark, against the same commands on one machine. The clips are synthetic. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Executors are found through /proc")
class SparkIT {
  private static final Path CLIPS =
      Path.of(System.getProperty("dikte.root"), "app/src/test/resources/org/dikte/app/profile");
  private static final List<String> ROWS =
      List.of(
          "one\tone.flac\tThere is atelectasis in the left lung.",
          "broken\tbroken.wav\tThe left lung is clear.",
          "two\ttwo.flac\tThe heart is enlarged and the lungs are clear.",
          "three\tthree.flac\tno atelectasis is seen",
          "missing\tmissing.wav\tThe left lung is clear.",
          "four\tfour.flac\tThe quadrigloban ligament is normal.");

  @TempDir Path folder;
  private Path out;
  private String manifest;

  private record Printed(String results, String messages) {}

  @BeforeEach
  void copyClips() throws IOException {
    out = folder.resolve("out");
    manifest = folder.resolve("rows.tsv").toString();
    FileUtils.copyDirectory(CLIPS.toFile(), folder.toFile());
    Files.writeString(folder.resolve("broken.wav"), "RIFF, but no audio");
  }

  @Test
  void transcribesLikeOneMachineThoughAnExecutorIsKilledAndThenRedoesOnlyWhatChanged()
      throws Exception {
    List<String> rows = new ArrayList<>(ROWS);
    for (int copy = 0; copy < 6; copy++) {
      rows.add("copy" + copy + "\ttwo.flac\t\tpancreatitis, visit " + copy);
    }
    write(rows);
    String[] command = {"transcribe", "--manifest", manifest, "--format", "json"};

    try (Submission job = submit(Submission.TWO_EXECUTORS, command)) {
      job.killAnExecutorWhen(() -> Files.exists(out.resolve("transcripts")));
      assertSurvived(job);
    }
    assertThat(printed()).isEqualTo(onOneMachine(command));
    assertThat(printed().results()).contains("lungs").hasLineCount(rows.size());

    Files.copy(
        CLIPS.resolve("word.flac"),
        folder.resolve("one.flac"),
        StandardCopyOption.REPLACE_EXISTING);
    rows.set(rows.size() - 1, "copy\ttwo.flac\t\tanother context");
    write(rows);
    try (Submission job = submit(Submission.IN_THE_DRIVER, command)) {
      assertThat(job.status()).isEqualTo(1);
      assertThat(job.driverLog()).contains("2 transcribed, 8 finished before, 2 failed");
    }
    assertThat(printed()).isEqualTo(onOneMachine(command));
  }

  @Test
  void learnsTheSameProfileAsOneMachineThoughAnExecutorIsKilled() throws Exception {
    write(ROWS);

    try (Submission job =
        submit(Submission.TWO_EXECUTORS, "learn", "--manifest", manifest, "--profile", "spark")) {
      job.killAnExecutorWhen(() -> Files.exists(folder.resolve("spark/recordings")));
      assertSurvived(job);
    }

    Path local = folder.resolve("local");
    Printed expected = onOneMachine("learn", "--manifest", manifest, "--profile", local.toString());
    assertThat(printed().results())
        .isEqualTo(expected.results().replace(local.toString(), "spark"));
    assertThat(printed().messages()).isEqualTo(expected.messages());
    assertThat(digests(folder.resolve("spark")))
        .containsKey("content-2/adaptation.bin")
        .isEqualTo(digests(local));
  }

  @Test
  void theJarHasNoClassThatSparkHasToo() throws IOException {
    Set<String> ours = classes(Submission.JAR);
    Set<String> sparks = new HashSet<>();
    for (File jar : FileUtils.listFiles(Submission.SPARK_JARS.toFile(), null, false)) {
      sparks.addAll(classes(jar.toPath()));
    }

    assertThat(sparks).contains("com/fasterxml/jackson/databind/ObjectMapper.class");
    assertThat(ours.stream().filter(sparks::contains)).isEmpty();
  }

  /** Two rows are bad, and that gives the status. */
  private static void assertSurvived(Submission job) throws Exception {
    assertThat(job.status()).as(job::driverLog).isEqualTo(1);
    assertThat(job.driverLog()).contains("Lost executor", "the results are in");
    List<String> logs = new ArrayList<>(job.logsOfExecutors());
    assertThat(logs)
        .anyMatch(log -> log.contains("Loaded the model") && log.split("Running task").length > 2);
    assertThat(logs).noneMatch(log -> log.split("Loaded the model").length > 2);
    logs.add(job.driverLog());
    assertThat(String.join("\n", logs))
        .doesNotContainIgnoringCase("lung", "atelectasis", "pancreatitis", "quadrigloban")
        .doesNotContain("broken.wav", "two.flac");
  }

  private void write(List<String> rows) throws IOException {
    Files.writeString(Path.of(manifest), "id\taudio\ttext\tindication\n" + String.join("\n", rows));
  }

  private Submission submit(String master, String... command) throws IOException {
    return new Submission(folder, master, ArrayUtils.insert(0, command, "--out", "out"));
  }

  private Printed printed() throws IOException {
    return new Printed(
        Files.readString(out.resolve("results.txt")),
        Files.readString(out.resolve("messages.txt")));
  }

  private static Printed onOneMachine(String... command) {
    ByteArrayOutputStream results = new ByteArrayOutputStream();
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    Dikte.run(
        new Console(
            InputStream.nullInputStream(),
            new PrintStream(results, true, UTF_8),
            new PrintStream(messages, true, UTF_8),
            false),
        command);
    return new Printed(results.toString(UTF_8), messages.toString(UTF_8));
  }

  private static Map<String, String> digests(Path profile) throws IOException {
    Map<String, String> digests = new TreeMap<>();
    for (File file : FileUtils.listFiles(profile.toFile(), null, true)) {
      digests.put(
          profile.relativize(file.toPath()).toString(),
          DigestUtils.sha256Hex(Files.readAllBytes(file.toPath())));
    }
    return digests;
  }

  private static Set<String> classes(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class"))
          .collect(Collectors.toSet());
    }
  }
}
