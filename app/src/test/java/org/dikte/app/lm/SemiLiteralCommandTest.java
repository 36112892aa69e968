package org.dikte.app.lm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.dikte.app.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The clip is synthetic: flite's voice rms says {@link #SAID}. No lexicon has "quadrigloban". */
class SemiLiteralCommandTest {
  private static final String SAID =
      "there is um a cyst in the right correction left kidney period"
          + " no quadrigloban ligament period end of dictation";
  private static final String REPORT =
      "There is a cyst in the left kidney.\\nNo quadrigloban ligament.";

  @TempDir Path folder;

  @BeforeEach
  void copyClip() throws IOException {
    try (InputStream clip = SemiLiteralCommandTest.class.getResourceAsStream("disfluent.flac")) {
      Files.copy(clip, folder.resolve("clip.flac"));
    }
  }

  @Test
  void recoversWhatTheReportLeftOut() throws IOException {
    Run run = semiLiteral("audio\ttext\twritten\nclip.flac\tnot the report\t" + REPORT);

    assertThat(run).isEqualTo(new Run(0, SAID + "\n", ""));
  }

  @Test
  void namesEachBadRowAndFinishesTheRest() throws IOException {
    Run run =
        semiLiteral(
            String.join(
                "\n",
                "id\taudio\ttext",
                "1\tmissing.wav\t" + REPORT,
                "2\tclip.flac\tMild degenerative changes are seen at both shoulders.",
                "3\tclip.flac\tXXXX.",
                "4\tclip.flac\t" + "Normal. ".repeat(30_000),
                "5\tclip.flac\t" + REPORT),
            "--threads",
            "2");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEqualTo("\n\n\n\n" + SAID + "\n");
    assertThat(run.err())
        .containsSubsequence(
            "missing.wav",
            "clip.flac: little of its report is heard",
            "clip.flac: its report has no words",
            "clip.flac: its report is longer than",
            "4 of 5 recordings");
  }

  @Test
  void refusesAManifestWithoutReports() throws IOException {
    Run run = semiLiteral("id\taudio\n1\tclip.flac");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("no row has a report");
  }

  @Test
  void refusesNoThreads() throws IOException {
    assertThat(semiLiteral("", "--threads", "0").status()).isEqualTo(2);
  }

  private Run semiLiteral(String table, String... options) throws IOException {
    Path manifest = Files.writeString(folder.resolve("manifest.tsv"), table);
    return Run.dikte(
        Stream.concat(Stream.of("lm", "semi-literal", "--manifest", manifest), Stream.of(options))
            .toArray());
  }
}
