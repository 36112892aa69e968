package org.dikte.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.app.ModelSetup;
import org.dikte.app.ModelSource;
import org.dikte.app.Transcription;
import org.dikte.corpora.io.InputException;
import org.dikte.neural.InstalledModel;
import org.dikte.recognizer.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FingerprintTest {
  @TempDir Path folder;

  @Test
  void eachChoiceOfModelProfileAndNetworkHasItsOwn() throws IOException {
    ModelSource english = new ModelSource(null, null);
    Path first = fill("first", "content-1/rescoring.lm", "a");
    Path second = fill("second", "content-1/rescoring.lm", "b");
    List<String> all = new ArrayList<>();
    for (ModelSetup setup :
        List.of(
            new ModelSetup(english, null, null),
            new ModelSetup(new ModelSource("tr", null), null, null),
            new ModelSetup(new ModelSource(null, first), null, null),
            new ModelSetup(new ModelSource(second.toString(), null), null, null),
            new ModelSetup(english, first, null),
            new ModelSetup(english, second, null),
            new ModelSetup(english, null, new InstalledModel("n", "en", "int8", "0a", folder)),
            new ModelSetup(english, null, new InstalledModel("n", "en", "int8", "0b", folder)),
            new ModelSetup(
                english, null, new InstalledModel("n", "en", "float32", "0a", folder)))) {
      all.add(Fingerprint.ofFiles(setup));
    }

    assertThat(all).doesNotHaveDuplicates();
  }

  @Test
  void aProfileChangesWithItsVariantsButNotWithItsKeptAudio() throws IOException {
    ModelSetup setup =
        new ModelSetup(new ModelSource("en", null), fill("ada", "variants.txt", "a"), null);
    String before = Fingerprint.ofFiles(setup);

    fill("ada", "recordings/0a.audio", "sound");
    assertThat(Fingerprint.ofFiles(setup)).isEqualTo(before);

    fill("ada", "variants.txt", "b");
    assertThatThrownBy(() -> Fingerprint.checkFiles(setup, before))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("another model or profile");
  }

  @Test
  void aRecordingIsKnownByItsAudioItsOptionsAndTheRestButNotByItsName() throws IOException {
    Path audio = Files.writeString(folder.resolve("a.wav"), "sound");
    Path copy = Files.copy(audio, folder.resolve("b.wav"));
    Path other = Files.writeString(folder.resolve("c.wav"), "noise");
    String key = Fingerprint.of(new Transcription(audio, Options.DEFAULT), "model");

    assertThat(Fingerprint.of(new Transcription(copy, Options.DEFAULT), "model")).isEqualTo(key);
    assertThat(
            List.of(
                Fingerprint.of(new Transcription(other, Options.DEFAULT), "model"),
                Fingerprint.of(new Transcription(audio, Options.DEFAULT), "other model"),
                Fingerprint.of(new Transcription(audio, new Options("knee", 1)), "model"),
                Fingerprint.of(new Transcription(audio, new Options("", 2)), "model")))
        .doesNotContain(key);
  }

  private Path fill(String name, String file, String text) throws IOException {
    Path path = folder.resolve(name).resolve(file);
    Files.createDirectories(path.getParent());
    Files.writeString(path, text);
    return folder.resolve(name);
  }
}
