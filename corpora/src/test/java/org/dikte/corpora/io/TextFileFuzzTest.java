package org.dikte.corpora.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes are text, or are refused by name. */
class TextFileFuzzTest {
  @TempDir static Path folder;

  static Stream<byte[]> text() throws IOException {
    String text = "\uFEFFSağ akciğer\r\nclear";
    return Stream.of(
        text.getBytes(UTF_8),
        text.getBytes(StandardCharsets.UTF_16LE),
        text.substring(1).getBytes(Charset.forName("windows-1254")),
        TextFileTest.gzip(text));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void text(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("text"), bytes);
    try (Reader in = TextFile.of(file).open()) {
      assertThat(IOUtils.toString(in)).doesNotContain("\0", "\uFEFF", "\uFFFF");
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }
}
