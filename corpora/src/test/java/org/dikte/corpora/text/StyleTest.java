package org.dikte.corpora.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StyleTest {
  private static final String STYLE =
      """
      # Replacements
      disk = disc
      within normal limits = w n l
      Mercy General, NeuroQuant

      [by]
      × = by
      [units]
      ml = milliliters
      [date]
      <month number>/<day>/<year> = <month number> <day> <year>
      [heading]
      Impression
      [after a heading]
      ":\\n"
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          the disc is w n l | The disk is within normal limits.
          seen at mercy general | Seen at Mercy General.
          two by three centimeters and five milliliters | 2 × 3 cm and 5 ml.
          since march third twenty twenty four | Since 3/3/2024.
          impression colon normal period | Impression:\\nNormal.
          impression normal | Impression:\\nNormal.
          """)
  void overridesThePack(String said, String written) throws IOException {
    Path file = Files.writeString(folder.resolve("style.txt"), STYLE.replace("\n", "\r\n"), UTF_16);
    Formatter formatter = new Formatter(English.PACK, TextFile.of(file));
    assertThat(OneLine.escape(formatter.format(said).text())).isEqualTo(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          disk=disc | style.txt:1: write a rule as "written = spoken"
          disk = | style.txt:1: write a rule as "written = spoken"
          disk\tdisc | style.txt:1: write a rule as "written = spoken"
          disc -> disk | style.txt:1: write a rule as "written = spoken"
          disc > disk | style.txt:1: write a rule as "written = spoken"
          [unitz]\\nml = mils | style.txt:2: no rule uses [unitz]
          <numbr> = <numbr> | style.txt:1: there is no section [numbr]
          <number> x = by | style.txt:1: <number> is on one side of the rule only
          a <phrase> = <phrase> | style.txt:1: <phrase> would contain itself
          disk = disc ; near spine | style.txt:1: "near spine" must start with before, after
          disk = disc *often | style.txt:1: "*often" is no chance
          """)
  void namesTheFaultyLine(String style, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("style.txt"), OneLine.unescape(style));
    assertThatThrownBy(() -> new Formatter(English.PACK, TextFile.of(file)))
        .cause()
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void anotherLanguageNeedsOnlyData() throws IOException {
    write("pack.txt", "[code]\ntr\n[alphabet]\nabcçdefgğhıijklmnoöprsştuüvyz\n[vowels]\naeıioöuü");
    write("marks.txt", "[dictated]\n<stop>, <phrase>\n[stop]\n. = {nokta}");
    write(
        "numbers.txt",
        "[digit]\n2 = iki\n5 = beş\n[number]\n<digit>\n50 = elli\n<digit>,<digit> = <digit> virgül <digit>");
    write("phrases.txt", "[phrase]\n<number> cm = <number> santimetre\n%<number> = yüzde <number>");
    write("spellings.txt", "[spelling]\nBT = be te");
    LanguagePack turkish = LanguagePack.read(folder);
    String written = "İnce duvar 2,5 cm. Işık %50.";
    String said = "ince duvar iki virgül beş santimetre nokta ışık yüzde elli nokta";

    assertThat(English.line(new Verbalizer(turkish).speak(written))).isEqualTo(said);
    assertThat(new Formatter(turkish).format(said).text()).isEqualTo(written);
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }
}
