package org.dikte.lm;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dikte.corpora.io.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorpusTest {
  @TempDir Path folder;

  @Test
  void readsAFileAsPeopleSaveIt() throws IOException {
    String text = "\r\n  ışık\tyok \r\n\r\n<s> no\u00A0edema </s>\rmass <unk>";

    Corpus corpus = Corpus.read(TextFile.of(Files.writeString(folder.resolve("t"), text, UTF_16)));

    assertThat(corpus.sentenceCount()).isEqualTo(3);
    assertThat(corpus.sentence(0)).containsExactly("ışık", "yok");
    assertThat(corpus.sentence(1)).containsExactly("no", "edema");
    assertThat(corpus.sentence(2)).containsExactly("mass", Corpus.GAP);
    assertThat(corpus.wordCount()).isEqualTo(5);
  }

  @Test
  void aLineMayBeLongerThanAnyBuffer() throws IOException {
    Path file = Files.writeString(folder.resolve("t"), "pleural effusion ".repeat(50_000));

    Corpus corpus = Corpus.read(TextFile.of(file));

    assertThat(corpus.vocabulary().words()).containsExactly("pleural", "effusion");
    assertThat(corpus.wordCount()).isEqualTo(100_000);
  }

  @Test
  void anEndlessWordIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("t"), "no edema\n" + "x".repeat(200_000));

    assertThatThrownBy(() -> Corpus.read(TextFile.of(file)))
        .hasMessageContaining(":2: a word is longer than the limit");
  }
}
