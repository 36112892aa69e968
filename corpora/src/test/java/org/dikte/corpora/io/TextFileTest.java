package org.dikte.corpora.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
  @TempDir Path folder;

  private String read(byte[] bytes) throws IOException {
    return read(TextFile.of(Files.write(folder.resolve("text"), bytes)));
  }

  private static String read(TextFile file) throws IOException {
    try (Reader in = file.open()) {
      return IOUtils.toString(in);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "US-ASCII, ''",
    "US-ASCII, a",
    "UTF-8, ı",
    "UTF-8, the patient and the mother of the patient went to the café in the morning",
    "UTF-8, İNCE IŞIK sağ akciğer",
    "UTF-16LE, The lungs are clear.",
    "UTF-16BE, Sjögren syndrome is known.",
    "UTF-16, ş",
    "x-UTF-16LE-BOM, sağ akciğer",
    "windows-1252, Sjögren",
    "windows-1252, Sydän",
    "windows-1252, sydämi",
    "windows-1252, The patient’s angle is 30° – as in the café-au-lait case.",
    "windows-1254, Sağ akciğer alt lobda şüpheli bir nodül izlenmiştir.",
    "windows-1254, Karaciğer boyutları normaldir.",
  })
  void shortFilesAreDecoded(String encoding, String text) throws IOException {
    assertThat(read(text.getBytes(Charset.forName(encoding)))).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(ints = {3999, 4000, 7999, 8000, 65535, 1_000_000})
  void theFirstOtherLetterMayComeLate(int offset) throws IOException {
    String text = "the end of ".repeat(100_000).substring(0, offset) + "é is the last of the text";
    assertThat(read(text.getBytes(UTF_8))).isEqualTo(text);
    assertThat(read(text.getBytes(ISO_8859_1))).isEqualTo(text);
  }

  @Test
  void byteOrderMarksAreDropped() throws IOException {
    assertThat(read("\uFEFFone\n\uFEFFtwo".getBytes(UTF_8))).isEqualTo("one\ntwo");
  }

  @Test
  void aDeclaredEncodingWins() throws IOException {
    Path file = Files.write(folder.resolve("text"), new byte[] {(byte) 0xFD});
    assertThat(read(new TextFile(file, Charset.forName("windows-1254")))).isEqualTo("ı");
  }

  @Test
  void gzipIsReadByContentAndACutIsReported() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    packed.write(gzip("sağ "));
    packed.write(gzip("akciğer"));
    assertThat(read(packed.toByteArray())).isEqualTo("sağ akciğer");
    assertThatThrownBy(() -> read(Arrays.copyOf(packed.toByteArray(), 14)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("cut off");
  }

  @Test
  void bytesThatDoNotFitAreNamedWithTheirLine() {
    byte[] mixed = ("é\n" + "clear\n".repeat(9000) + "?\n").getBytes(UTF_8);
    mixed[mixed.length - 2] = (byte) 0xE9;
    assertThatThrownBy(() -> read(mixed))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("text:9002: this is not UTF-8 text", "--encoding");
  }

  static byte[] gzip(String text) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(text.getBytes(UTF_8));
    }
    return packed.toByteArray();
  }
}
