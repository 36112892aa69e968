package org.dikte.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.dikte.app.Console;
import org.dikte.recognizer.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is settled before Spark starts. */
class DikteOnSparkTest {
  @TempDir Path out;
  private final ByteArrayOutputStream log = new ByteArrayOutputStream();

  @Test
  void refusesContextOnTheCommandLineWithoutRepeatingIt() {
    assertThat(run("transcribe", "--context=pancreatitis", "a.wav")).isEqualTo(2);
    assertThat(log.toString(UTF_8)).contains("manifest column").doesNotContain("pancreatitis");
  }

  @Test
  void showsWrongUsage() {
    assertThat(run("serve")).isEqualTo(2);
    assertThat(run("transcribe", "--nbest", "0", "a.wav")).isEqualTo(2);
    assertThat(log.toString(UTF_8)).contains("Only transcribe", "--nbest must be");
  }

  @Test
  void aFailedJobKeepsTheLastResultsAndItsReasonOutOfTheLog() throws IOException {
    JobFolder folder = new JobFolder(out);
    folder.open().close();
    Files.writeString(folder.results(), "earlier");

    assertThat(run("transcribe", "--manifest", out.resolve("jane-roe.tsv").toString()))
        .isEqualTo(1);

    assertThat(folder.results()).hasContent("earlier");
    assertThat(folder.messages()).content(UTF_8).contains("jane-roe.tsv");
    assertThat(log.toString(UTF_8)).contains("the job failed; see").doesNotContain("jane-roe");
  }

  @Test
  void leavesAFolderOfOtherFilesAlone() throws IOException {
    Path own = Files.writeString(out.resolve("messages.txt"), "mine");

    assertThat(run("transcribe", "a.wav")).isEqualTo(1);

    assertThat(own).hasContent("mine");
    assertThat(log.toString(UTF_8)).contains("holds other files");
  }

  @Test
  void aDamagedTranscriptCountsAsUnfinished() throws IOException {
    JobFolder folder = new JobFolder(out);
    Transcript transcript = new Transcript(List.of(), List.of("cut off"));
    Closeable lock = folder.open();
    try (lock) {
      folder.finish("abcd", transcript);
      assertThat(folder.finished("abcd")).contains(transcript);

      Files.writeString(out.resolve("transcripts/ab/abcd.json"), "{\"segments\":[");
      assertThat(folder.finished("abcd")).isEmpty();
    }
  }

  private int run(String... command) {
    PrintStream both = new PrintStream(log, true, UTF_8);
    return DikteOnSpark.run(
        new Console(InputStream.nullInputStream(), both, both, false),
        ArrayUtils.insert(0, command, "--out", out.toString()));
  }
}
