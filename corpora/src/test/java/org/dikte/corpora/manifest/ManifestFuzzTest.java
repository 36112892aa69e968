package org.dikte.corpora.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text gives recordings with distinct ids, or is refused by name. */
class ManifestFuzzTest {
  @TempDir static Path folder;

  static Stream<byte[]> manifest() {
    return Stream.of(
            "id\taudio\ttext\ttext\na\tnew/a.wav\t\"One, \"\"two\"\"\nthree\"\tCT\n\tb.wav\t\"5",
            "Title;;\r\n\"İD\";Audio ;text;\r\na; .\\new\\a.wav ;\"One;\r\ntwo\";\r\n;;;",
            "audio,speaker\nx/one.wav,Ayşe\ny/one.wav",
            "audio,speaker\ntab\tin name.wav\n.wav")
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void manifest(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("manifest"), bytes);
    try {
      assertThat(Manifest.read(TextFile.of(file)))
          .extracting(Recording::id)
          .doesNotHaveDuplicates()
          .allSatisfy(id -> assertThat(id).isNotEmpty().doesNotContain("\t", "\n"));
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }
}
