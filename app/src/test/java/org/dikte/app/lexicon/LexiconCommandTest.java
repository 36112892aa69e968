package org.dikte.app.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dikte.app.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LexiconCommandTest {
  private static final String ENTRIES =
      """
      BIT  B IH1 T
      RIB  R IH1 B
      RIBS  R IH1 B Z
      TIB  T IH1 B
      TRIM  T R IH1 M
      """;

  @TempDir Path folder;
  private Path lexicon;
  private Path model;

  @BeforeEach
  void writeLexicon() throws IOException {
    lexicon = Files.writeString(folder.resolve("site.dict"), ENTRIES);
    model = folder.resolve("g2p.bin");
  }

  @Test
  void convertsToThePlainForm() throws IOException {
    Files.writeString(lexicon, ";;; ours\r\nRIB\t0.4\tR IY1 B\r\nRIB(1)\t1\tR IH1 B\r\nBIT B IH T");

    Run run = Run.dikte("lexicon", "convert", "--lexicon", lexicon);

    assertThat(run.out()).isEqualTo("bit B IH T\nrib R IH B\nrib(2) R IY B\n");
    assertThat(run.err()).contains("no probabilities");
  }

  @Test
  void aBadPhoneStopsTheConversionAndLeavesTheFile() throws IOException {
    Files.writeString(lexicon, "rib R IX B\n");

    Run run = Run.dikte("lexicon", "convert", "--lexicon", lexicon, "--out", lexicon);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("site.dict:1: phone \"IX\"");
    assertThat(lexicon).hasContent("rib R IX B");
  }

  @Test
  void pronouncesAWordListAndNamesTheGuesses() throws IOException {
    Path words =
        Files.writeString(folder.resolve("w.txt"), "\uFEFFRIB\r\n\r\nbrim;r2 # new\ntrims");
    Run.dikte("lexicon", "train-g2p", "--lexicon", lexicon, "--out", model);

    Run run =
        Run.dikte("lexicon", "pronounce", "--words", words, "--lexicon", lexicon, "--g2p", model);

    assertThat(run)
        .isEqualTo(
            new Run(
                1,
                "rib R IH B\nbrim B R IH M\ntrims T R IH M Z\n",
                """
                dikte: guessed by G2P: brim
                dikte: cannot pronounce "r2": no sound is known for "2"; spell it as it is spoken, \
                or add it to a lexicon
                dikte: guessed from its parts: trims
                """));
  }

  @Test
  void pronounceNeedsWords() throws IOException {
    Path empty = Files.createFile(folder.resolve("empty.txt"));

    assertThat(Run.dikte("lexicon", "pronounce", "--words", empty).err()).contains("no word");
    assertThat(Run.dikte("lexicon", "pronounce", "--g2p", model).status()).isEqualTo(2);
  }

  @Test
  void scoresAModelOnAWholeLexicon() throws IOException {
    Path test = Files.writeString(folder.resolve("test.dict"), "brim B R IH M\nmib M AY B\n");
    Run.dikte("lexicon", "train-g2p", "--lexicon", lexicon, "--out", model);

    assertThat(Run.dikte("lexicon", "evaluate-g2p", "--lexicon", test, "--g2p", model).out())
        .isEqualTo(
            """
            2 words          word error  phone error  no guess right
            G2P                  50.00%       14.29%          50.00%
            with word parts      50.00%       14.29%          50.00%
            """);
  }

  @Test
  void holdsOutATenth() {
    Run run = Run.dikte("lexicon", "evaluate-g2p", "--lexicon", lexicon);

    assertThat(run.err()).contains("learning from 4 words");
    assertThat(run.out()).startsWith("1 words");
  }

  @Test
  void wordsOfTheBaseAreLearnedButNotScored() throws IOException {
    Path terms = Files.writeString(folder.resolve("terms.dict"), "rib R IH B\nbrim B R IH M\n");

    Run run = Run.dikte("lexicon", "evaluate-g2p", "--lexicon", terms, "--base", lexicon);

    assertThat(run.err()).contains("learning from 5 words");
    assertThat(run.out()).startsWith("1 words").contains("G2P                   0.00%");
  }

  @Test
  void theBundledModelIsTheDefault() {
    Run run = Run.dikte("lexicon", "pronounce", "Colonel", "nonrib's", "splenorrhaphies");

    assertThat(run.status()).isZero();
    assertThat(run.out()).startsWith("colonel K ER N AH L\nnonrib's N AA N R IH B Z\n");
    assertThat(run.err())
        .contains("guessed from its parts: splenorrhaphies")
        .doesNotContain("colonel");
  }

  @Test
  void lettersOutsideTheAlphabetAreReportedAndNotLearned() throws IOException {
    Files.writeString(lexicon, ENTRIES + "rým R IH M\n");

    assertThat(Run.dikte("lexicon", "train-g2p", "--lexicon", lexicon, "--out", model).err())
        .contains("outside the alphabet", "rým");
    assertThat(Run.dikte("lexicon", "pronounce", "bým", "--lexicon", lexicon, "--g2p", model).err())
        .contains("no sound is known for \"ý\"");
  }

  @Test
  void learnsALanguageWithoutAPack() throws IOException {
    Files.writeString(lexicon, "дом d ɔ m\nмода m ɔ d a\n");
    Path phones = Files.writeString(folder.resolve("phones.txt"), "a\nd\nm\nɔ\n");
    Run.dikte("lexicon", "train-g2p", "--lexicon", lexicon, "--phones", phones, "--out", model);

    Run run =
        Run.dikte(
            "lexicon",
            "pronounce",
            "Дама",
            "--lexicon",
            lexicon,
            "--phones",
            phones,
            "--g2p",
            model);

    assertThat(run.out()).isEqualTo("дама d a m a\n");
  }

  @Test
  void aModelNeverReplacesItsLexicon() {
    Run run = Run.dikte("lexicon", "train-g2p", "--lexicon", lexicon, "--out", lexicon);

    assertThat(run.status()).isEqualTo(1);
    assertThat(lexicon).hasContent(ENTRIES);
  }
}
