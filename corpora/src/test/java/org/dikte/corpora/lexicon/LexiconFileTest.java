package org.dikte.corpora.lexicon;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LexiconFileTest {
  private static final Set<String> PHONES = Set.of("B", "D", "EH", "IH", "IY", "R");
  private static final String CLEAN = "read R IY D\nread(2) R EH D\nrib R IH B\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLEAN,
        ";;; CMUdict\nREAD  R IY1 D\nREAD(1)  R EH1 D\nRIB  R IH1 B\n",
        "\uFEFFrib\tR IH B\r\n\r\nread\tR IY D\r\nread\tR EH D",
        "# terms\nread R IY D # present\nread(2) R EH D\n  rib\u00A0R IH B  \nrib R IH0 B\n",
        "read r iy d\nread r eh d\nrib r ih b\n",
        "read 0.25 R EH D\nread 0,75 R IY D\nrib 1 R IH B\n"
      })
  void everyFormGivesTheCleanFile(String text) throws IOException {
    Path clean = folder.resolve("clean.dict");
    LexiconFile.write(read(text.getBytes(UTF_8)), clean);
    assertThat(Files.readString(clean)).isEqualTo(CLEAN);
  }

  @Test
  void readsUtf16() throws IOException {
    assertThat(read(CLEAN.getBytes(UTF_16))).isEqualTo(read(CLEAN.getBytes(UTF_8)));
  }

  @Test
  void keepsProbabilities() throws IOException {
    assertThat(read("rib 2.5e-1 R IH B".getBytes(UTF_8)).pronunciations("rib"))
        .containsExactly(new Pronunciation(List.of("R", "IH", "B"), 0.25));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rib R IX B | phone \"IX\" of \"rib\" is not in the model",
        "rib b R IH B B IY | phone \"b\" of \"rib\" is not in the model",
        "rib | \"rib\" has no phones",
        "rib,R IH B | rib,R looks like CSV",
        "rib;R IH B | rib;R looks like CSV",
        "rib 0.5 | \"rib\" has no phones",
        "rib 1.5 R IH B | the probability 1.5 must be"
      })
  void namesTheFileAndLineOfABadEntry(String line, String problem) {
    assertThatThrownBy(() -> read(("read R IY D\n\n" + line).getBytes(UTF_8)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("terms.dict:3: " + problem);
  }

  @Test
  void anOverrideReplacesAWordWhileABuilderAddsToIt() throws IOException {
    Lexicon base = read(CLEAN.getBytes(UTF_8));
    Lexicon site = Lexicon.builder().add("read", Pronunciation.of("R IH D")).build();

    assertThat(base.overriddenBy(site).words()).containsExactly("read", "rib");
    assertThat(base.overriddenBy(site).pronunciations("read"))
        .containsExactly(Pronunciation.of("R IH D"));
    assertThat(Lexicon.builder().addAll(base).addAll(site).build().pronunciations("read"))
        .extracting(Pronunciation::text)
        .containsExactly("R IY D", "R EH D", "R IH D");
  }

  private Lexicon read(byte[] content) throws IOException {
    Path file = Files.write(folder.resolve("terms.dict"), content);
    return LexiconFile.read(TextFile.of(file), PHONES, word -> word.toLowerCase(Locale.ROOT));
  }
}
