package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  @Test
  void aPictureReplacesNoPairs() throws IOException {
    Path pairs = Files.writeString(folder.resolve("pairs.jsonl"), "mine");
    Run run = Run.dikte("flag", "evaluate", "--test", pairs, "--svg", folder + "/./pairs.jsonl");
    assertThat(run.err()).contains("another option names this file");
    assertThat(pairs).hasContent("mine");
  }

  @Test
  void aPageReplacesNoRecording() throws IOException {
    Path audio = Files.writeString(folder.resolve("a.wav"), "mine");
    Path manifest = Files.writeString(folder.resolve("m.csv"), "id,audio,text\n1,a.wav,clear\n");
    assertThat(Run.dikte("evaluate", "--manifest", manifest, "--html", audio).err())
        .contains("one of the recordings");
    assertThat(audio).hasContent("mine");
  }

  @Test
  void anExportReplacesNoLexiconOfTheUsers() throws IOException {
    Path lexicon = Files.writeString(folder.resolve("lexicon.dict"), "mine");
    assertThat(Run.dikte("export-model", "--out", folder).err()).contains("name another folder");
    assertThat(lexicon).hasContent("mine");
  }
}
