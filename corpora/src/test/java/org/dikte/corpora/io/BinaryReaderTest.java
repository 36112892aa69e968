package org.dikte.corpora.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinaryReaderTest {
  private static final int TRAILER_BYTES = 8;

  @TempDir Path folder;
  private Path file;
  private byte[] bytes;

  @BeforeEach
  void write() throws IOException {
    file = folder.resolve("whole");
    try (BinaryWriter out = new BinaryWriter(file, "test", 1)) {
      out.writeInts(new int[] {1, 2, 3});
    }
    bytes = Files.readAllBytes(file);
  }

  @Test
  void refusesAChangeToAnyByteOfTheContent() throws IOException {
    for (int at = 0; at < bytes.length - TRAILER_BYTES; at++) {
      byte[] changed = bytes.clone();
      changed[at] ^= 4;
      Path damaged = Files.write(folder.resolve("damaged-" + at), changed);

      assertThatThrownBy(() -> new BinaryReader(damaged, "test", 1))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith(damaged.toString());
    }
  }

  @Test
  void readsAFileWithoutAChecksumAsTheSameFile() throws IOException {
    Path old =
        Files.write(folder.resolve("old"), Arrays.copyOf(bytes, bytes.length - TRAILER_BYTES));

    assertThat(new BinaryReader(old, "test", 1).readInts()).containsExactly(1, 2, 3);
    assertThat(BinaryReader.fingerprint(old)).isEqualTo(BinaryReader.fingerprint(file));
  }
}
