package org.dikte.corpora.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuffixesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # entry     | kind       | forms that it has                          | and that it has not
          böbrek      | noun       | böbreği böbrekte böbreklerindeki böbreğe   | böbreki böbrekde böbreklar
          kitle       | noun       | kitlesi kitleye kitlenin kitleyle          | kitlei kitleyu
          kist        | noun       | kisti kistte kisttir                       | kisdi kistde
          disk        | noun       | diski diskten                              | disği
          omuz/omz    | noun       | omzu omuzda omzunun                        | omuzu omzda
          kalp/kalb~e | noun       | kalbi kalpte kalpler                       | kalbı kalpta
          lateral~e   | adjective  | lateralde lateralinde                      | lateralda
          kalın       | adjective  | kalınlık kalınlığında kalındır             | kalınlıkında
          izle        | verb       | izliyor izler izlemedi izleyen izlemiyor   | izleiyor izleyor
          görül       | verb       | görülmüştür görülmüyor görülür görüldüğü   | görülmiştir görüler
          et/ed       | short verb | eder etti ediyor etmektedir edebilir       | eter edti
          """)
  void inflectsTurkish(String entry, String kind, String right, String wrong) throws IOException {
    assertThat(forms(LanguagePack.load("tr"), entry, kind))
        .contains(right.split(" ", -1))
        .doesNotContain(wrong.split(" ", -1));
  }

  @Test
  void harmonyLooksPastNeutralVowels() throws IOException {
    LanguagePack finnish =
        pack("[harmony]\nA = a ; after a o u\nA = ä ; after ä ö y\n[endings noun]\n-\nssA");
    assertThat(forms(finnish, "tuumori", "noun")).containsExactly("tuumori", "tuumorissa");
    assertThat(forms(finnish, "veri", "noun")).containsExactly("veri", "verissä");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [endings noun]/lAr             | suffixes.txt:2: "A" is no small letter
          [endings noun]/ler <case>      | suffixes.txt:2: [endings case] is missing
          [endings noun]/ler <noun>      | leads back to itself
          [harmony]/A = a/A = A          | suffixes.txt:3: a symbol may be spelled only
          [harmony]/A = a ; before e     | suffixes.txt:2: write a rule as
          """)
  void namesAFaultyLine(String text, String message) {
    assertThatThrownBy(() -> Suffixes.of(pack(text.replace('/', '\n'))))
        .hasMessageContaining(message);
  }

  private static List<String> forms(LanguagePack pack, String entry, String kind)
      throws IOException {
    Suffixes suffixes = Suffixes.of(pack);
    return suffixes.endings(kind).stream()
        .map(ending -> suffixes.inflect(suffixes.stem(entry), ending).word())
        .toList();
  }

  private LanguagePack pack(String suffixes) throws IOException {
    Path root = folder.resolve("fi");
    NewPack.write("fi", root);
    Files.writeString(root.resolve("suffixes.txt"), suffixes);
    return LanguagePack.read(root);
  }
}
