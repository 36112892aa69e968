package org.dikte.corpora.manifest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestTest {
  @TempDir Path folder;

  private List<Recording> read(String table, String... required) throws IOException {
    return Manifest.read(TextFile.of(Files.writeString(folder.resolve("m"), table)), required);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id\taudio\tspeaker\ttext\texam type\na\tnew/a.wav\tAyşe\tOne, \"two\"\\nthree\tCT\n",
        "id\taudio\tspeaker\ttext\texam type\na\tnew/a.wav\tAyşe\t\"One, \"\"two\"\"\nthree\"\tCT",
        "\uFEFFID,Audio ,Speaker,Text,Exam Type\r\n\r\n"
            + "a,new/a.wav,Ayşe,\"One, \"\"two\"\"\r\nthree\",CT\r\n,,,,\r\n",
        "sep=;\nAudio list, March;;\n\n\"İD\";AUDIO;speaker;text;exam-type;\n"
            + "a; .\\new\\a.wav ;Ayşe;One, \"two\"\\nthree;CT;\n",
      })
  void spreadsheetsGiveTheSameRows(String table) throws IOException {
    Recording row = read(table).get(0);
    assertThat(read(table)).hasSize(1);
    assertThat(row.audio().normalize()).isEqualTo(folder.resolve("new/a.wav"));
    assertThat(List.of(row.id(), row.speaker(), row.text()))
        .containsExactly("a", "Ayşe", "One, \"two\"\nthree");
    assertThat(row.columns()).isEqualTo(Map.of("exam_type", "CT"));
  }

  @Test
  void bareQuotesBetweenTabsAreText() throws IOException {
    assertThat(read("audio\ttext\na\t\"open\nb\ta 5\"\nc\t\"so\" he said\nd\t\"last"))
        .extracting(Recording::text)
        .containsExactly("\"open", "a 5\"", "\"so\" he said", "\"last");
  }

  @Test
  void idsComeFromFileNames() throws IOException {
    assertThat(read("audio\nx/chest.wav\nx/one.wav\ny/one.wav"))
        .extracting(Recording::id)
        .containsExactly("chest", "x/one.wav", "y/one.wav");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "id,audio,text/a,1.wav,x//a,2.wav,y # m:4: the id \"a\" is also on line 2",
        "audio,text/1.wav,x/,y # m:3: the audio cell is empty",
        "audio,text/1.wav,x, y # m:2: 3 cells under a header of 2",
        "audio,text/1.wav,\"x/2.wav,y # m:2: a quotation mark is out of place",
        "audio;words/1.wav;x # \"audio\" and \"text\"; the columns are: audio, words",
        "audio,text # no recordings",
        "/ # the file is empty",
      })
  void faultsAreNamed(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n'), "text"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
