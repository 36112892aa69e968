package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.FileUtils;
import org.dikte.recognizer.ModelFolder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code export-model}, {@code import-model}, and models that cannot be used. */
class ModelExchangeTest {
  private static final String ARPA =
      """
      \\data\\
      ngram 1=9
      ngram 2=7

      \\1-grams:
      -99 <s> -0.64
      -0.9 </s>
      -0.9 THERE -0.64
      -0.9 IS -0.64
      -0.9 A -0.64
      -0.9 SMALL -0.64
      -0.9 ZORBATREX -0.64
      -0.9 STENT -0.64
      -0.9 PERIOD

      \\2-grams:
      -0.1 <s> THERE
      -0.1 THERE IS
      -0.1 IS A
      -0.1 A SMALL
      -0.1 SMALL ZORBATREX
      -0.1 ZORBATREX STENT
      -0.1 STENT PERIOD

      \\end\\
      """;

  @TempDir static Path folder;
  private static Path tiny;
  private static Path clip;

  @BeforeAll
  static void importATinyModel() throws IOException {
    tiny = folder.resolve("tiny");
    clip = Clip.NEW_WORD.copyTo(folder);
    assertThat(importWith("zorbatrex Z AO R B AH T R EH K S")).isEqualTo(new Run(0, "", ""));
  }

  @Test
  void anUpperCaseArpaWorksWithALowerCaseLexicon() {
    assertThat(spoken(tiny)).isEqualTo(new Run(0, Clip.NEW_WORD.said + "\n", ""));
  }

  @Test
  void aPhoneThatTheModelLacksIsNamedAndTheOldModelStays() throws IOException {
    Run run = importWith("stent S T EH N T\nzorbatrex Z QQ R");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("own.dict:2:", "QQ");
    assertThat(spoken(tiny).out()).isEqualTo(Clip.NEW_WORD.said + "\n");
  }

  @Test
  void wordsThatCannotBePronouncedAreCountedAndAModelOfOnlySuchIsRefused() throws IOException {
    Path some = Files.writeString(folder.resolve("some.arpa"), ARPA.replace("SMALL", "12"));
    Path all =
        Files.writeString(
            folder.resolve("all.arpa"),
            "\\data\\\nngram 1=3\n\\1-grams:\n-99 <s>\n-1 </s>\n-1 12\n\\end\\");
    Path out = folder.resolve("digits");

    assertThat(Run.dikte("import-model", "--first-pass", some, "--out", out).err())
        .contains("guessed how to say 1 word, and left out 1 that cannot be pronounced");
    assertThat(Run.dikte("import-model", "--first-pass", all, "--out", out))
        .isEqualTo(
            new Run(1, "", "dikte: the first-pass n-gram has no word that can be pronounced\n"));
  }

  @Test
  void anExportedModelHearsTheSameOnceImported() throws IOException {
    Path plain = folder.resolve("plain");
    Path again = folder.resolve("again");

    assertThat(Run.dikte("export-model", "--out", plain)).isEqualTo(new Run(0, "", ""));
    Run imported =
        Run.dikte(
            "import-model",
            "--first-pass=" + plain.resolve("first-pass.arpa"),
            "--rescoring=" + plain.resolve("rescoring.arpa"),
            "--lexicon=" + plain.resolve("lexicon.dict"),
            "--out=" + again);

    assertThat(imported).isEqualTo(new Run(0, "", ""));
    Path disfluent = Clip.DISFLUENT.copyTo(folder);
    assertThat(Run.dikte("transcribe", "--format=spoken", "--model", again, clip, disfluent))
        .isEqualTo(Run.dikte("transcribe", "--format=spoken", clip, disfluent));
    assertThat(ModelFolder.open(again).readParts().topics().topicCount())
        .isEqualTo(ModelFolder.bundled("en").readParts().topics().topicCount());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "acoustic.bin",
        "pronunciations.bin",
        "first-pass.lm",
        "rescoring.lm",
        "topics.bin"
      })
  void aTruncatedFileIsNamed(String name) throws IOException {
    Path file = folder.resolve("cut-" + name).resolve("content-1").resolve(name);
    Path copy = file.getParent().getParent();
    FileUtils.copyDirectory(
        tiny.toFile(), copy.toFile(), part -> !part.getName().equals("g2p.bin"));
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length / 2));

    String message = ": the file is truncated or damaged; copy or build it again\n";
    assertThat(spoken(copy)).isEqualTo(new Run(1, "", "dikte: " + file + message));
  }

  @Test
  void aFolderThatIsNoModelIsNamed() {
    String message = ": not a Dikte model: it has no dikte-model.properties\n";
    assertThat(spoken(folder)).isEqualTo(new Run(1, "", "dikte: " + folder + message));
  }

  private static Run importWith(String entries) throws IOException {
    Path arpa = Files.writeString(folder.resolve("tiny.arpa"), ARPA);
    Path lexicon = Files.writeString(folder.resolve("own.dict"), entries);
    return Run.dikte("import-model", "--first-pass", arpa, "--lexicon", lexicon, "--out", tiny);
  }

  private static Run spoken(Path model) {
    return Run.dikte("transcribe", "--format", "spoken", "--model", model, clip);
  }
}
