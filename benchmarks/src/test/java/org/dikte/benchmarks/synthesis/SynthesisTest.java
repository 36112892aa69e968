package org.dikte.benchmarks.synthesis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.text.Verbalizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SynthesisTest {
  private static final String WRITTEN = "The left kidney is small, and has a cyst.";

  @Test
  void anExcerptLeavesOutTheSentencesThatTouchAGap() {
    String whole = "There is no fracture. The joint spaces are kept. Soft tissues are normal.";
    Report report = new Report("1", "", "Compared with XXXX films. " + whole + " A XXXX is seen.");

    assertThat(Excerpt.allOf(report)).extracting(Excerpt::written).containsExactly(whole);
  }

  @Test
  void voicesTakeTurnsAndHalfSpeakTheirMarks() throws IOException {
    List<Script> scripts = scripts(4);

    assertThat(scripts).extracting(Script::voice).containsExactly("slt", "rms", "awb", "slt");
    assertThat(String.join(" ", scripts.get(0).words()))
        .isEqualTo("the left kidney is small comma and has a cyst period");
    assertThat(scripts.get(1).cues().stream().filter(Cue::pauseAfter).map(Cue::word))
        .containsExactly("small", "cyst");
  }

  @Test
  void disfluenciesOnlyAddWordsAndFollowTheSeed() throws IOException {
    Script fluent = scripts(1).get(0);
    StringBuilder all = new StringBuilder();
    for (int seed = 0; seed < 200; seed++) {
      List<String> said = fluent.disfluent(new SplittableRandom(seed)).words();
      assertThat(said)
          .containsSubsequence(fluent.words())
          .isEqualTo(fluent.disfluent(new SplittableRandom(seed)).words());
      all.append(String.join(" ", said)).append('\n');
    }
    assertThat(all)
        .contains(" um ", " uh ", "right correction left", " is is ", "end of dictation");
  }

  @Test
  void weakVowelsAreUnstressedUnlessThereIsNoOther() {
    assertThat(Flite.stressed(Pronunciation.of("S K L ER OW S AH S").phones()))
        .isEqualTo("s k l er0 ow1 s ax0 s");
    assertThat(Flite.stressed(Pronunciation.of("B AH R S AH").phones())).isEqualTo("b ah1 r s ax0");
  }

  @Test
  void writesAManifestAndSaysHelpedWordsAsTold(@TempDir Path folder) throws IOException {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, "flite"))),
        "flite is not installed");
    Pronunciation drawnOut = Pronunciation.of("S IH S T ".repeat(8).strip());

    Recording plain = record(folder.resolve("plain"), new Flite(word -> Optional.empty()));
    Recording helped =
        record(
            folder.resolve("helped"),
            new Flite(word -> Optional.of(drawnOut).filter(any -> word.equals("cyst"))));

    assertThat(plain.columns())
        .containsEntry("written", WRITTEN)
        .containsEntry("exam", "\"Renal\" ultrasound")
        .containsEntry("indication", "Flank pain");
    int oneSecondInBytes = 32_000;
    assertThat(Files.size(helped.audio()))
        .isGreaterThan(Files.size(plain.audio()) + oneSecondInBytes);
  }

  private static Recording record(Path folder, Flite flite) throws IOException {
    Path manifest = SyntheticSet.write(folder, scripts(1), flite, Map.of("r1", "Flank\tpain"));
    return Manifest.read(TextFile.of(manifest)).get(0);
  }

  private static List<Script> scripts(int count) throws IOException {
    Excerpt excerpt = new Excerpt(new Report("r1", "\"Renal\" ultrasound", WRITTEN), WRITTEN);
    return Script.of(
        Collections.nCopies(count, excerpt),
        new Verbalizer(LanguagePack.load("en")),
        new SplittableRandom(1));
  }
}
