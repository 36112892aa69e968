package org.dikte.corpora.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
  @TempDir Path folder;

  @Test
  void aFailedWriteNamesTheFileAndLeavesOnlyTheOldOne() throws IOException {
    Path file = Files.writeString(folder.resolve("words.dict"), "old");
    WholeFile.Content failing =
        draft -> {
          Files.writeString(draft, "ha");
          throw new IOException("No space left on device");
        };

    assertThatThrownBy(() -> WholeFile.replace(file, failing))
        .hasMessageStartingWith(file + ": could not be written (No space left on device)");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("words.dict");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void followsALinkAndKeepsPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("words.dict"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);

    WholeFile.replace(link, draft -> Files.writeString(draft, "new"));

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }
}
