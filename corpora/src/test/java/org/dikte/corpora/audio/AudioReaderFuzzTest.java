package org.dikte.corpora.audio;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.dikte.corpora.io.InputException;
import org.junit.jupiter.api.io.TempDir;

/**
 * Any bytes give finite samples, or are refused. What Java's decoders leave to ffmpeg counts as
 * refused. The seeds are a synthetic tone, as ffmpeg encodes it.
 */
class AudioReaderFuzzTest {
  /** A few bytes of silence may stand for hours, which would only slow the search. */
  private static final int MAX_BLOCKS = 50;

  private static final int OGG_HEADER_BYTES = 27;
  private static final int OGG_CHECKSUM_AT = 22;

  @TempDir static Path folder;

  @FuzzTest(maxDuration = "1m")
  void pcm(byte[] bytes) throws IOException {
    hear(bytes);
  }

  @FuzzTest(maxDuration = "1m")
  void flac(byte[] bytes) throws IOException {
    hear(bytes);
  }

  @FuzzTest(maxDuration = "1m")
  void mp3(byte[] bytes) throws IOException {
    hear(bytes);
  }

  @FuzzTest(maxDuration = "1m")
  void vorbis(byte[] bytes) throws IOException {
    hear(withOggChecksums(bytes));
  }

  private static void hear(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("clip"), bytes);
    Decoders.Fallback refuse =
        (path, container) -> {
          throw new InputException(path, container.label());
        };
    try (var reader = AudioReader.of(file, Decoders.open(file, bytes.length, refuse), 16000)) {
      assertThat(reader.durationSeconds().orElse(0)).isFinite().isNotNegative();
      float[] block = new float[1000];
      for (int i = 0; i < MAX_BLOCKS && reader.read(block) >= 0; i++) {
        assertThat(IntStream.range(0, block.length).allMatch(at -> Math.abs(block[at]) < 1e7))
            .isTrue();
      }
      reader.warnings();
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }

  /** A page with a wrong checksum is skipped, so no change would else reach the codec. */
  private static byte[] withOggChecksums(byte[] original) {
    byte[] bytes = original.clone();
    ByteBuffer view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    for (int start = 0, end; start + OGG_HEADER_BYTES <= bytes.length; start = end) {
      int lengths = start + OGG_HEADER_BYTES;
      int body = lengths + (bytes[lengths - 1] & 0xFF);
      end = body;
      for (int i = lengths; i < Math.min(body, bytes.length); i++) {
        end += bytes[i] & 0xFF;
      }
      view.putInt(start + OGG_CHECKSUM_AT, 0);
      int sum = 0;
      for (int i = start; i < Math.min(end, bytes.length); i++) {
        sum ^= bytes[i] << 24;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
          sum = sum << 1 ^ (sum < 0 ? 0x04C11DB7 : 0);
        }
      }
      view.putInt(start + OGG_CHECKSUM_AT, sum);
    }
    return bytes;
  }
}
