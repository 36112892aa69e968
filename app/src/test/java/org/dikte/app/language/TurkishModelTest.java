package org.dikte.app.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dikte.app.Run;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Subwords;
import org.dikte.recognizer.ModelFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The clip is synthetic: espeak-ng's voice tr reads model-written text. */
class TurkishModelTest {
  @TempDir Path folder;

  @Test
  void transcribesWithTheEnglishSounds() throws IOException {
    Path clip = NewLanguageTest.resource("turkish.flac");

    assertThat(Run.dikte("transcribe", "--language", "tr", clip).out())
        .isEqualTo("Safra yollarında dilatasyon yoktur.\n");
    assertThat(ModelFolder.bundled("tr").acousticFingerprint())
        .isEqualTo(ModelFolder.bundled("en").acousticFingerprint());
  }

  @Test
  void enrolsAVoiceWithoutAddingKnownInflectionsAsWords() throws IOException {
    Path clip = NewLanguageTest.resource("turkish.flac");
    Path manifest =
        Files.writeString(
            folder.resolve("m.tsv"),
            "id\taudio\ttext\na\t" + clip + "\tSafra yollarında dilatasyon yoktur.\n");
    Path profile = folder.resolve("profile");

    Run run = Run.dikte("learn", "--language", "tr", "--manifest", manifest, "--profile", profile);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("0 new words");
    assertThat(Run.dikte("transcribe", "--language", "tr", "--profile", profile, clip).out())
        .isEqualTo("Safra yollarında dilatasyon yoktur.\n");
  }

  @Test
  void thePackHasNoFault() {
    assertThat(Run.dikte("language", "check", "tr").out()).contains("0 faults");
  }

  @Test
  void aSitesNewStemTakesEndingsAndItsNamesStayOut() throws IOException {
    Path reports =
        Files.writeString(
            folder.resolve("reports.txt"),
            "Sağda zorbatrekslerde darlık var. Demirel ile görüşüldü.\n---\n"
                + "Solda zorbatrekslerde genişleme yok.\n");
    Path site = folder.resolve("site");

    Run run = Run.dikte("train", "--language", "tr", "--reports", reports, "--out", site);

    assertThat(run.status()).as(run.err()).isZero();
    NgramModel model = ModelFolder.open(site).readParts().firstPass();
    assertThat(Subwords.split(model, "zorbatreksten")).isEqualTo(List.of("zorbatreks", "+ten"));
    assertThat(model.vocabulary().words()).doesNotContain("demirel");
    assertThat(ModelFolder.open(site).readAcoustic().hmms().phones()).contains("AA");
  }
}
