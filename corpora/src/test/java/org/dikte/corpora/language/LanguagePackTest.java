package org.dikte.corpora.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dikte.corpora.io.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguagePackTest {
  @TempDir Path folder;

  @Test
  void knowsTheKindsOfEnglishWords() throws IOException {
    LanguagePack english = LanguagePack.load("en");
    assertThat(english.filledPauses()).contains("um", "uh");
    assertThat(english.hiddenMarks()).containsExactly("period", "comma", "colon");
    assertThat(english.wordClasses().get("tens")).contains("twenty", "ninety");
    List<String> words = List.of("left", "without", "forty", "fifth", "one", "lung");
    assertThat(words).filteredOn(english::isSide).containsExactly("left");
    assertThat(words).filteredOn(english::isNegation).containsExactly("without");
    assertThat(words).filteredOn(english::isNumber).containsExactly("forty", "fifth", "one");
    assertThat(List.of("baker's", "lésion", "t2", "'", ""))
        .filteredOn(english::inAlphabet)
        .containsExactly("baker's");
    assertThat(english.resolve("pack.txt")).isRegularFile();
  }

  @Test
  void foldsByItsOwnLocale() throws IOException {
    assertThat(LanguagePack.load("en").fold("MRI İ E\u0301")).isEqualTo("mri i é");
    assertThat(pack("[code]\ntr\n[alphabet]\nabc").fold("İNCE IŞIK I\u0307"))
        .isEqualTo("ince ışık i");
  }

  @Test
  void listsTheLanguagesThereAre() {
    assertThatThrownBy(() -> LanguagePack.load("xx"))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("there is no language \"xx\"; choose from: en");
  }

  @Test
  void namesWhatIsWrongWithAPack() {
    assertThatThrownBy(() -> pack("[code]\nfi")).hasMessageContaining("there is no [alphabet]");
    assertThatThrownBy(() -> pack("[code]\nfi\n[alphabet]\nab\n[class x]\nab\n[class y]\nab"))
        .hasMessageContaining("pack.txt:8: \"ab\" is in a class already");
  }

  private LanguagePack pack(String text) throws IOException {
    Files.writeString(folder.resolve("pack.txt"), text);
    for (String name : List.of("marks.txt", "numbers.txt", "phrases.txt", "spellings.txt")) {
      Files.writeString(folder.resolve(name), "");
    }
    return LanguagePack.read(folder);
  }
}
