package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged program, started from a shell through {@code ./dikte} on the JVM of the tests. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LauncherIT {
  private static final Path ROOT = Path.of(System.getProperty("dikte.root"));
  private static final String REPORT =
      """
      FINDINGS: There is a 6 mm nodule in the right upper lobe. No pleural effusion or pneumothorax.

      IMPRESSION: Follow up in 12 months.
      """;

  @TempDir Path folder;

  @Test
  void printsTheSampleReportAndNothingElse() throws IOException {
    assertThat(shell("\"$DIKTE\" transcribe \"$SAMPLE\"")).isEqualTo(new Run(0, REPORT, ""));
  }

  @Test
  void aFileNameIsJustAFileNameEvenInTheCLocale() throws IOException {
    Run run =
        shell(
            """
            set -- 'two  words.wav' "it's \\"x\\".wav" '$(touch ran).wav' 'İŞIK ığüç.wav' -n.wav @a.wav
            for name; do cp -- "$SAMPLE" "$name"; done
            LANG=C "$DIKTE" transcribe -- "$@" && test ! -e ran
            status=$?
            rm -- "$@"
            exit $status
            """);

    StringBuilder expected = new StringBuilder();
    for (String name : "two  words|it's \"x\"|$(touch ran)|İŞIK ığüç|-n|@a".split("\\|")) {
      expected.append("==> " + name + ".wav <==\n" + REPORT + "\n");
    }
    assertThat(run).isEqualTo(new Run(0, expected.toString(), ""));
  }

  @Test
  void wrongUsageGivesStatusTwoThroughALinkToo() throws IOException {
    Run run = shell("ln -s \"$DIKTE\" link && ./link transcribe --fromat json a.wav");
    Files.delete(folder.resolve("link")); // JUnit would warn of a link that leaves its folder.

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("--fromat", "--format").doesNotContain("Exception");
  }

  @Test
  void runningOutOfHeapNamesTheRemedy() throws IOException {
    Files.writeString(folder.resolve("report.txt"), "The lungs are clear.");

    Run run = shell("DIKTE_JAVA_OPTS=-Xmx16m \"$DIKTE\" train --reports report.txt --out model");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("out of memory", "DIKTE_JAVA_OPTS=-Xmx").hasLineCount(1);
  }

  @Test
  void theLocaleChangesNoByte() throws IOException {
    Run run =
        shell(
            """
            printf 'audio,text\\n%s,FINDINGS: A 2.5 mm nodule.\\n' "$SAMPLE" > test.csv
            for language in en fr; do
              export DIKTE_JAVA_OPTS=-Duser.language=$language
              "$DIKTE" transcribe --format json "$SAMPLE" > $language
              "$DIKTE" evaluate --manifest test.csv >> $language
            done
            cmp en fr && cat fr
            """);

    assertThat(run.status()).as(run.out()).isZero();
    assertThat(run.out()).containsPattern("\"start\":\\d\\.\\d").containsPattern("\\d\\.\\d+ ?%");
  }

  @Test
  void aClosedPipeStopsTheWork() throws IOException {
    Run run = shell("yes no mass | { \"$DIKTE\" format; echo $? >&2; } | head -n 1");

    assertThat(run.out()).isEqualTo("No mass.\n");
    assertThat(run.err()).startsWith("dikte: the output could not be written in full: ");
    assertThat(run.err().lines()).contains("1");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskIsNamed() throws IOException {
    assertThat(shell("\"$DIKTE\" transcribe \"$SAMPLE\" > /dev/full"))
        .isEqualTo(
            new Run(
                1,
                "",
                "dikte: the output could not be written in full: No space left on device\n"));
  }

  /** Start-up is mostly the loading of classes, which unlike time can be counted exactly. */
  @Test
  void helpAndFormatLoadNothingThatRecognitionNeeds() throws IOException {
    Run run =
        shell(
            """
            export DIKTE_JAVA_OPTS=-Xlog:class+load
            "$DIKTE" --help && echo no mass | "$DIKTE" format
            """);

    assertThat(run.out())
        .contains("Turn recordings into reports.", "No mass.", "org.dikte.app.FormatCommand")
        .doesNotContain("org.dikte.recognizer.", "org.dikte.server.", "org.dikte.app.VectorModule");
  }

  /** The script goes through a file, so that its letters do not depend on this JVM's locale. */
  private Run shell(String script) throws IOException {
    Files.writeString(folder.resolve("script.sh"), script);
    ProcessBuilder shell = new ProcessBuilder("sh", "script.sh");
    Map<String, String> environment = shell.environment();
    environment.keySet().removeIf(name -> name.matches("LC_.*|.*JAVA_(TOOL_)?OPT(ION)?S"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("DIKTE", ROOT.resolve("dikte").toString());
    environment.put("SAMPLE", ROOT.resolve("samples/chest.wav").toString());
    return Processes.run(folder, shell);
  }
}
