package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The speech is synthetic: flite's voice slt, which reads medical words by their spelling. */
class LearnReadingsTest {
  private static final List<String> SENTENCES =
      List.of(
          "there is mild cardiomegaly",
          "the hemidiaphragm is elevated",
          "she has epigastric pain",
          "scarring at the apices",
          "the sulci are effaced",
          "the endometrium is thin");
  private static final String UNHEARD = "the lungs show emphysema";

  @TempDir Path folder;

  @Test
  void carriesAHabitOverToUnheardTermsUntilAPersonUndoesIt() throws IOException {
    Path clip = say(UNHEARD);
    Path variants = folder.resolve("ada/variants.txt");

    assertThat(learn(SENTENCES).err()).contains("reads terms as they are spelled");
    assertThat(Files.readString(variants)).contains("#!terms\t").doesNotContain("emphysema");
    assertThat(heard(clip)).isEqualTo(UNHEARD);

    Files.writeString(variants, Files.readString(variants).replaceAll("#!terms.*\n", ""));
    assertThat(heard(clip)).doesNotContain("emphysema");

    assertThat(learn(List.of("no pneumothoraces")).out()).contains("Learned from 1");
    assertThat(Files.readString(variants)).doesNotContain("#!terms");
  }

  private Run learn(List<String> sentences) throws IOException {
    StringBuilder rows = new StringBuilder("audio\ttext\n");
    for (String sentence : sentences) {
      rows.append(say(sentence)).append('\t').append(sentence).append('\n');
    }
    Path manifest = Files.writeString(folder.resolve("rows.tsv"), rows);
    return Run.dikte(
        "learn",
        "--manifest",
        manifest,
        "--profile",
        folder.resolve("ada"),
        "--force",
        "--no-adaptation",
        "--no-lm");
  }

  private String heard(Path clip) {
    return Run.dikte("transcribe", "--format", "spoken", "--profile", folder.resolve("ada"), clip)
        .out()
        .strip();
  }

  private Path say(String sentence) throws IOException {
    String name = sentence.replace(' ', '-');
    Files.writeString(folder.resolve(name + ".txt"), sentence);
    Processes.tool(folder, "flite -voice slt -f " + name + ".txt -o " + name + ".wav");
    return folder.resolve(name + ".wav");
  }
}
