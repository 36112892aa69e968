package org.dikte.corpora.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VersionedFolderTest {
  @TempDir Path root;
  private VersionedFolder folder;

  @BeforeEach
  void writeFirstVersion() throws IOException {
    folder = new VersionedFolder(root, "model", 1);
    write("first");
  }

  @Test
  void replacesItsContentAndLeavesOtherFilesAlone() throws IOException {
    Files.writeString(root.resolve("notes.txt"), "mine");

    write("second");

    assertThat(read()).isEqualTo("second");
    assertThat(root.toFile().list())
        .containsExactlyInAnyOrder(".lock", "content-2", "dikte-model.properties", "notes.txt");
  }

  @Test
  void readersSeeTheOldContentUntilTheNewIsWhole() throws IOException {
    folder.replace(
        next -> {
          Files.writeString(next.resolve("text"), "second");
          assertThat(read()).isEqualTo("first");
        });

    assertThat(read()).isEqualTo("second");
  }

  @Test
  void keepsTheOldContentWhenAWriterFails() throws IOException {
    VersionedFolder.Content failing =
        next -> {
          Files.writeString(next.resolve("text"), "half");
          throw new IOException("disk full");
        };

    assertThatThrownBy(() -> folder.replace(failing))
        .hasMessageStartingWith(
            root + ": could not be written (disk full); what was there is kept");
    assertThat(read()).isEqualTo("first");
    assertThat(root.resolve("content-2")).doesNotExist();
  }

  @Test
  void clearsWhatAKilledWriterLeft() throws IOException {
    Files.writeString(Files.createDirectory(root.resolve("content-2")).resolve("stale"), "");
    Files.createDirectory(root.resolve("content-7"));

    write("second");

    assertThat(folder.current().toFile().list()).containsExactly("text");
    assertThat(root.resolve("content-7")).doesNotExist();
  }

  @Test
  void refusesASecondWriter() throws IOException {
    assertThatThrownBy(() -> folder.replace(next -> write("rival")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("is writing this model");
    assertThat(read()).isEqualTo("first");
  }

  @Test
  void neitherReadsNorReplacesAnotherFormat() throws IOException {
    VersionedFolder older = new VersionedFolder(root, "model", 0);

    assertThatThrownBy(older::current).hasMessageContaining("format version 1 is unknown");
    assertThatThrownBy(() -> older.replace(next -> {})).hasMessageContaining("format version 1");
    assertThat(read()).isEqualTo("first");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "format=1\ncont", "\u00ff\u00fe"})
  void namesADamagedPointerAndCanBeBuiltAgain(String damage) throws IOException {
    Files.writeString(root.resolve("dikte-model.properties"), damage, ISO_8859_1);

    assertThatThrownBy(folder::current)
        .hasMessageContaining("dikte-model.properties: the file is damaged");
    write("second");
    assertThat(read()).isEqualTo("second");
  }

  @Test
  void tellsAMissingFolderFromOneOfAnotherKind() {
    assertThatThrownBy(new VersionedFolder(root, "profile", 1)::current)
        .hasMessage(root + ": not a Dikte profile: it has no dikte-profile.properties");
    assertThatThrownBy(new VersionedFolder(root.resolve("typo"), "model", 1)::current)
        .hasMessage(root.resolve("typo") + ": no such folder");
  }

  private void write(String text) throws IOException {
    folder.replace(next -> Files.writeString(next.resolve("text"), text));
  }

  private String read() throws IOException {
    return Files.readString(folder.current().resolve("text"));
  }
}
