package org.dikte.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.ErrorCounts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeasuringTest {
  private static final Path SAMPLE = Workspace.checkout("samples/chest.wav");

  @TempDir Path folder;

  @Test
  void waitingIsWallTimeButNotCpuTime() throws Exception {
    assumeTrue(Files.isExecutable(Usage.GNU_TIME), "GNU time is not installed");
    Path output = folder.resolve("out");

    Usage usage = Usage.of(List.of("sh", "-c", "sleep 0.3; echo done"), output);

    assertThat(output).hasContent("done");
    assertThat(usage.wallSeconds()).isGreaterThan(0.3);
    assertThat(usage.cpuSeconds()).isLessThan(0.2);
    assertThat(usage.peakMegabytes()).isBetween(0.1, 50.0);
    assertThatThrownBy(() -> Usage.of(List.of("sh", "-c", "exit 3"), output))
        .hasMessageContaining("status 3")
        .hasMessageContaining("out.log");
  }

  @Test
  void eachFigureHasItsOwnMedian() {
    List<Usage> runs = List.of(new Usage(1, 9, 5), new Usage(7, 2, 4), new Usage(3, 1, 8));

    assertThat(Usage.median(runs)).isEqualTo(new Usage(3, 2, 5));
    assertThat(Usage.median(runs.subList(0, 2))).isEqualTo(new Usage(4, 5.5, 4.5));
  }

  @Test
  void aLoopRepeatsItsRecordingsToTheExactLength() throws IOException {
    byte[] second = Pcm.decode(Pcm.writeLoop(List.of(SAMPLE), 1, folder.resolve("one.wav")));
    byte[] loop =
        Pcm.decode(
            Pcm.writeLoop(List.of(folder.resolve("one.wav")), 3, folder.resolve("three.wav")));

    assertThat(second).isEqualTo(Arrays.copyOf(Pcm.decode(SAMPLE), 32_000));
    assertThat(Pcm.seconds(loop)).isEqualTo(3);
    assertThat(Arrays.copyOfRange(loop, 64_000, 96_000)).isEqualTo(second);
  }

  @Test
  void aJobKeepsTheContextOfARowButNotItsText() throws IOException {
    Map<String, String> context = Map.of("exam", "CT, \"chest\"");
    Job job = Job.write(List.of(new Recording("çekim 1", SAMPLE, "a", "said", context)), folder);

    assertThat(Manifest.read(TextFile.of(job.manifest())))
        .containsExactly(new Recording("çekim 1", SAMPLE, "a", "", context));
    assertThat(Files.readAllLines(job.listing()))
        .containsExactly("çekim 1\t" + folder.resolve("0.raw"));
  }

  @Test
  void aRecordingWithoutWordsIsAllDeletions() throws IOException {
    Path heard = Files.writeString(folder.resolve("heard.tsv"), "a\t the  right lung \nb\t\n");
    List<Recording> said =
        List.of(said("a", "the left lung"), said("b", "is clear"), said("c", "no fracture"));

    assertThat(Transcripts.read(heard).errors(said)).isEqualTo(new ErrorCounts(2, 1, 4, 0));
  }

  @Test
  void aLetterIsRightWithOrWithoutItsDot() throws IOException {
    Path heard = Files.writeString(folder.resolve("heard.tsv"), "a\tx. ray of c.\n");

    assertThat(Transcripts.read(heard).words()).containsEntry("a", List.of("x", "ray", "of", "c"));
  }

  private static Recording said(String id, String text) {
    return new Recording(id, SAMPLE, "", text, Map.of());
  }
}
