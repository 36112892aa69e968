package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.recognizer.ModelFolder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive is model-written, and "zorbatrex" is a made-up device. */
class TrainCommandTest {
  @TempDir static Path folder;
  private static Path site;
  private static Path clip;
  private static Run training;

  @BeforeAll
  static void train() throws IOException {
    Path archive = Files.createDirectory(folder.resolve("archive"));
    StringBuilder table = new StringBuilder("accession,report\n");
    int number = 0;
    for (String size : List.of("small", "large", "new", "patent", "kinked")) {
      for (String place : List.of("aorta", "trachea", "esophagus", "left ureter")) {
        table.append(
            ++number + ",There is a " + size + " zorbatrex stent. It lies in the " + place + ".\n");
      }
    }
    Files.writeString(archive.resolve("reports.csv"), table);
    Files.writeString(
        archive.resolve("a.txt"), "No pleural effusoin. Quillfeather was told. XXXX is normal.");
    Files.writeString(
        archive.resolve("b.txt"), "Small effusoin. Quillfeather agrees. The XXXX are clear.");
    site = folder.resolve("site");
    clip = Clip.NEW_WORD.copyTo(folder);
    training = Run.dikte("train", "--reports", archive, "--out", site);
    assertThat(training.status()).as(training.err()).isZero();
  }

  @Test
  void aNewWordIsListedForReviewAndThenRecognised() throws IOException {
    assertThat(training.err()).contains("1 word;", site.resolve("new-words.dict").toString());
    assertThat(Files.readString(site.resolve("new-words.dict"))).contains("\nzorbatrex Z AO R B ");
    assertThat(Run.dikte("transcribe", clip).out()).doesNotContain("zorbatrex");
    assertHearsTheNewWord(site);
  }

  @Test
  void misspellingsNamesAndMasksStayOut() throws IOException {
    assertThat(training.out()).contains("22 distinct texts", "1 word added; 2 left out");
    assertThat(ModelFolder.open(site).readParts().firstPass().vocabulary().words())
        .contains("zorbatrex", "effusion")
        .doesNotContain("effusoin", "quillfeather", "xxxx");
  }

  @Test
  void perplexityFalls() {
    Matcher figures =
        Pattern.compile("([\\d.]+) before, ([\\d.]+) after, on 2 ").matcher(training.out());

    assertThat(figures.find()).as(training.out()).isTrue();
    assertThat(Double.parseDouble(figures.group(2)))
        .isLessThan(Double.parseDouble(figures.group(1)) / 2);
  }

  @Test
  void fourSentencesAndALexiconGiveAModelThoughABadFileIsNamed() throws IOException {
    Path good =
        Files.writeString(
            folder.resolve("four.txt"),
            "The lungs are clear. There is a small zorbatrex stent. No mass. The heart is normal.");
    Path bad = Files.write(folder.resolve("broken.docx"), new byte[] {'P', 'K', 3, 4, 0, 0});
    Path lexicon =
        Files.writeString(folder.resolve("own.dict"), "ZORBATREX  Z AO1 R B AH0 T R EH2 K S");
    Path small = folder.resolve("small");

    Run run = Run.dikte("train", "--reports", bad, good, "--lexicon", lexicon, "--out", small);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).startsWith("dikte: " + bad).hasLineCount(1);
    assertThat(run.out()).contains("1 word added", "not measured");
    assertHearsTheNewWord(small);
  }

  @Test
  void aFailedRunLeavesTheOldModel() {
    Run run = Run.dikte("train", "--reports", folder.resolve("typo"), "--out", site);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("typo: no such file or folder", "found no report text");
    assertHearsTheNewWord(site);
  }

  @Test
  void refusesAFileAsTheModelsFolder() {
    assertThat(Run.dikte("train", "--reports", folder, "--out", clip))
        .isEqualTo(
            new Run(
                1, "", "dikte: " + clip + ": this is a file; give --out the name of a folder\n"));
  }

  private static void assertHearsTheNewWord(Path model) {
    assertThat(Run.dikte("transcribe", "--model", model, clip))
        .isEqualTo(new Run(0, "There is a small zorbatrex stent.\n", ""));
  }
}
