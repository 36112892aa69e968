package org.dikte.corpora.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any file gives reports that can be cleaned, or problems that name it. */
class ReportArchiveFuzzTest {
  @TempDir static Path folder;

  static Stream<byte[]> archive() {
    return Stream.of(
            ReportArchiveTest.BATCH,
            "id,name,findings,impression\n7,Roe,\"Roe is well.\nStable\",None.",
            "{\"id\":7,\"name\":\"Roe\",\"text\":\"Roe is well.\"}\n{\"text\":[1.5,null]}",
            "[{\"reports\":[\n{\"findings\":[\"Clear.\"],\"x\":{\"text\":\"no\"}}]}]",
            "{\\rtf1\\ansi{\\fonttbl{\\f0 Arial;}}{\\header Roe}No {\\b caf\\'e9} \\u305?.\\par}",
            "EXAM: Knee.\n---\nClear.")
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void archive(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("reports"), bytes);
    ReportArchive.Summary summary =
        ReportArchive.read(List.of(file), null, report -> assertThat(report.text()).isNotBlank());
    assertThat(summary.problems()).allMatch(problem -> problem.startsWith(file.toString()));
  }

  static Stream<String> cleaning() {
    return Stream.of(
        "Patient: Roe MRN: 1234567 FINDINGS: x-XXXX's [**Name**] {{size}}\n• Dr. van Roe, M.D.",
        "<p>No <b>mass</b> &lt;5 mm<br><pre>a\nb</pre><table><tr><td>www.example.org",
        "The lungs are clear and the heart is of normal size-\nand shape.\n---\nSigned by: Roe");
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void cleaning(@NotNull String report) {
    for (Passage passage : ReportCleaner.clean(report)) {
      assertThat(passage.text())
          .isNotBlank()
          .doesNotContain(ReportCleaner.GAP, ReportCleaner.REMOVED_LINE);
    }
  }
}
