package org.dikte.learning.experiment.isolated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TakesTest {
  @TempDir Path folder;

  @Test
  void findsWordsAndSpeakersInFolders() throws IOException {
    create(
        "7/7_jackson_0.wav",
        "LIVER/Ian/1.wav",
        "left lung/left-lung-bob.mp3",
        "no/0c5_nohash_0.wav");
    create("README.md", "no/notes.txt", "no/.DS_Store", "_background_noise_/hum.wav");

    assertThat(takes().inFolders(folder, null))
        .map(take -> take.word() + " " + take.speaker())
        .containsExactlyInAnyOrder("seven jackson", "liver ian", "left_lung bob", "no 0c5");
  }

  @Test
  void takesAPatternForTheSpeaker() throws IOException {
    create("no/001-sp12-a.wav");

    assertThat(takes().inFolders(folder, Pattern.compile("sp(\\d+)")))
        .map(Take::speaker)
        .containsExactly("12");
    assertThatThrownBy(() -> takes().inFolders(folder, Pattern.compile("x")))
        .hasMessageContainingAll("001-sp12-a.wav", "speaker pattern");
  }

  @Test
  void readsLabelsAndSpeakersHoweverTheyAreTyped() throws IOException {
    assertThat(inManifest("a.wav,Ann,Liver.\nb.wav,ann ,\"LIVER\""))
        .map(take -> take.word() + " " + take.speaker())
        .containsExactly("liver ann", "liver ann");
  }

  @Test
  void refusesARowThatCannotBePlaced() {
    assertThatThrownBy(() -> inManifest("a.wav,ann,left\nb.wav,,left"))
        .hasMessageContaining("\"b\" has no speaker");
    assertThatThrownBy(() -> inManifest("a.wav,ann,?"))
        .hasMessageContaining("the text of \"a\" has no word");
  }

  private List<Take> inManifest(String rows) throws IOException {
    Path manifest = Files.writeString(folder.resolve("m.csv"), "audio,speaker,text\n" + rows);
    return takes().inManifest(TextFile.of(manifest));
  }

  private static Takes takes() throws IOException {
    return new Takes(LanguagePack.load("en"));
  }

  private void create(String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.createFile(folder.resolve(name));
    }
  }
}
