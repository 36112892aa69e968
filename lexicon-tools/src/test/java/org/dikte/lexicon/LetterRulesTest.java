package org.dikte.lexicon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.NewPack;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("NullAway.Init")
class LetterRulesTest {
  private static PackLexicon turkish;
  private static G2p rules;

  @BeforeAll
  @BeforeContainer
  static void readRules() throws IOException {
    turkish = PackLexicon.of(LanguagePack.load("tr"));
    rules = LetterRules.of(turkish);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          sağ       | s aa
          doğru     | d oo r u
          ciğer     | dj i y ae r
          değil     | d e y i lj
          doğal     | d o w a l
          kâğıt     | kj y aa ix t
          kağıdı    | kj y aa ix d ix
          ölçü      | oe lj ch ue
          medial    | m e d i y a l
          ay        | ay
          ayı       | a y ix
          dopplerde | d o p lj ae r d e
          b         | b e
          t'de      | t e d e
          """)
  void saysTurkish(String word, String phones) {
    assertThat(rules.pronounce(word, 1).get(0).phones())
        .isEqualTo(turkish.map().apply(Pronunciation.of(phones)).phones());
  }

  @Test
  void aLetterMayHaveSeveralNames() {
    assertThat(rules.pronounce("r'da", 3))
        .extracting(Pronunciation::text)
        .containsExactly("R EH D AA", "AA R D AA");
    assertThat(rules.pronounce("señor", 3)).isEmpty();
  }

  @Property(tries = 300, seed = "1")
  void anyWordOfTheAlphabetCanBeSaid(
      @ForAll @StringLength(min = 1, max = 30) @Chars({'a', 'e', 'ı', 'u', 'ğ', 'k', 'y', 'l', 'â'})
          String letters) {
    assertThat(rules.pronounce("s" + letters, 3))
        .isNotEmpty()
        .allSatisfy(said -> assertThat(turkish.phones()).containsAll(said.phones()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a = aa                 | "aa" is not among the [phones]
          a = a ; before <front> | there is no section for <front>
          a = a ; near e         | "near e" must start with before
          """)
  void namesAFaultyRule(String rule, String message, @TempDir Path folder) throws IOException {
    NewPack.write("fi", folder);
    Files.writeString(folder.resolve("sounds.txt"), "[phones]\na\n[letters]\n" + rule);
    assertThatThrownBy(() -> LetterRules.of(PackLexicon.of(LanguagePack.read(folder))))
        .hasMessageContaining("sounds.txt:4: " + message);
  }
}
