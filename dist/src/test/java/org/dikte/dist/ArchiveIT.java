package org.dikte.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * The archive, unpacked far from the checkout and run through a link. Its Java is the least that
 * docs/install.md asks for, cut from the JDK of the tests: no tools, no Vector API and no class
 * archive of its own.
 */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
  private static final String VERSION = System.getProperty("dikte.version");
  private static final String REPORT =
      """
      FINDINGS: There is a 6 mm nodule in the right upper lobe. No pleural effusion or pneumothorax.

      IMPRESSION: Follow up in 12 months.
      """;

  @TempDir static Path folder;
  private static Path installed;

  @BeforeAll
  static void install() throws IOException {
    installed = folder.resolve("Program Files (it's $mine)/dikte-" + VERSION);
    String said =
        shell(
            """
            "$JDK/bin/jlink" --add-modules java.se,jdk.charsets,jdk.unsupported,jdk.zipfs --output "$JAVA_HOME"
            unzip -q "$ARCHIVE" -d "${INSTALLED%/*}"
            mkdir bin "$HOME"
            ln -s "$INSTALLED/dikte" bin/dikte
            touch unpacked
            """);
    assertThat(said).isEmpty();
  }

  @Test
  void transcribesAndWritesNothingIntoItsFolder() throws IOException {
    assertThat(shell("bin/dikte transcribe \"$INSTALLED/samples/chest.wav\"")).isEqualTo(REPORT);
    assertThat(shell("find \"$INSTALLED\" -newer unpacked")).isEmpty();
  }

  @Test
  void sharesItsClassesFromTheUsersCache() throws IOException {
    String loaded = shell("DIKTE_JAVA_OPTS=-Xlog:class+load bin/dikte --help");

    assertThat(loaded).contains("java.lang.Object source: shared objects file");
    assertThat(folder.resolve("home/.cache/dikte")).isNotEmptyDirectory();
  }

  @Test
  void runsForAUserWithoutAHome() throws IOException {
    assertThat(shell("HOME=\"$PWD/none\" bin/dikte --version"))
        .isEqualTo("Dikte " + VERSION + "\n");
    assertThat(folder.resolve("none")).doesNotExist();
  }

  @Test
  void hasTheTurkishModel() throws IOException {
    assertThat(shell("echo Plevral efüzyon yok. | bin/dikte correct --language tr"))
        .isEqualTo("Plevral efüzyon yok.\n");
  }

  @Test
  void hasTheGeneralTrigram() throws IOException {
    assertThat(shell("echo the lungs > text; bin/dikte lm perplexity general-english text"))
        .containsIgnoringCase("perplexity");
  }

  @Test
  void namesAMissingJava() throws IOException {
    assertThat(shell("JAVA_HOME=nowhere bin/dikte --version || echo $?"))
        .matches("dikte: there is no java in nowhere; install .*\n1\n");
  }

  @Test
  void completesOptionsInBash() throws IOException {
    String words =
        shell(
            """
            bash -c 'source "$INSTALLED/completion/dikte"
              COMP_LINE="dikte lm train --ord" COMP_WORDS=(dikte lm train --ord) COMP_CWORD=3
              _complete_dikte 2>/dev/null; echo "${COMPREPLY[@]}"'
            """);

    assertThat(words).isEqualTo("--order\n");
  }

  @Test
  void holdsTheLibrariesOfTheProgramAndNoOthersEachWithItsLicence() throws IOException {
    List<String> needed;
    try (JarFile jar = new JarFile(installed.resolve("dikte.jar").toFile())) {
      needed = List.of(jar.getManifest().getMainAttributes().getValue("Class-Path").split(" "));
    }
    List<String> present = shell("cd \"$INSTALLED\" && ls lib/*").lines().toList();
    String licences =
        Files.readString(installed.resolve("licences/libraries.txt")).replace(':', '-');

    assertThat(present)
        .containsExactlyInAnyOrderElementsOf(
            needed.stream().filter(name -> !name.contains("dikte-models")).toList())
        .noneMatch(name -> name.matches("lib/(spark|jmh|junit).*"))
        .filteredOn(name -> !name.startsWith("lib/dikte-"))
        .allMatch(name -> licences.contains(name.replaceAll("^lib/|\\.jar$", "")));
  }

  /** All that a script prints. It must succeed. */
  private static String shell(String script) throws IOException {
    Files.writeString(folder.resolve("script.sh"), script);
    ProcessBuilder shell = new ProcessBuilder("sh", "-e", "script.sh");
    Map<String, String> environment = shell.environment();
    environment.keySet().retainAll(List.of("PATH"));
    environment.put("HOME", folder.resolve("home").toString());
    environment.put("DIKTE_HOME", folder.resolve("home/.dikte").toString());
    environment.put("JDK", System.getProperty("java.home"));
    environment.put("JAVA_HOME", folder.resolve("small java").toString());
    environment.put("INSTALLED", installed.toString());
    environment.put("ARCHIVE", Path.of("target/dikte-" + VERSION + ".zip").toRealPath().toString());
    Process process = shell.directory(folder.toFile()).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as(said).isZero();
    return said;
  }
}
