package org.dikte.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.text.Formatter;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.lexicon.subwords.Inflections;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Any rules are refused with a message, or can be put to use. A pack's sections share one name
 * space, so one text stands for all its files.
 */
class LanguagePackFuzzTest {
  private static final String SPEECH = "findings colon one k a two x mm correction one kade stop";
  private static final String WRITING = "FINDINGS: 1. A 2 x 1 mm'de KA's ka-ka.\n\n12";

  private static final String FORMATTING =
      """
      [dictated]
      <phrase>, <stop>
      [integer]
      1 = one | a *0.5
      2 = two
      [phrase]
      <1-2> x <integer> <letter> = <1-2> <integer> <letter> ; not before <end>
      mm > millimeters
      [stop]
      . = {stop}
      [colon]
      : < colon ; after <heading>, <start>
      [heading]
      FINDINGS
      [item]
      <integer>
      [repair word]
      correction
      [repair kinds]
      <integer>
      [acronym]
      KA
      [acronym plural]
      s, 's
      [final stop]
      "."
      """;

  private static final String SUFFIXES =
      """
      [harmony]
      A = a ; after a
      A = e
      [alternations]
      (y) = y ; after <vowels>
      (y) = -
      [endings noun]
      lAr <case>
      <case>
      [endings case]
      -
      ~(y)A
      dA
      [before a vowel]
      k = g
      [irregular]
      ka/k~e
      [new stems]
      noun
      [after an apostrophe]
      case
      """;

  private static final String SOUNDS =
      """
      [front]
      e
      [letter names]
      k = ka | ke
      [respellings]
      kad = kak
      [letters]
      k = k | k a *0.5 ; before <front> <end>, a ; not after <start>
      k = -
      a = a
      [inflections]
      s | - | k | - | a
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void writeFixedFiles() throws IOException {
    Files.writeString(folder.resolve("pack.txt"), "[code]\nxx\n[alphabet]\nade\n[vowels]\nae\n");
    for (String name : List.of("marks", "numbers", "phrases", "spellings")) {
      Files.writeString(folder.resolve(name + ".txt"), "");
    }
    Files.createDirectories(folder.resolve("terms"));
  }

  static Stream<Arguments> pack() {
    return Stream.of(
        Arguments.of(FORMATTING, ""),
        Arguments.of(SUFFIXES + "[phrase]\nK = ka\n", "[noun]\nkaka ka/k~e a"),
        Arguments.of(SOUNDS, ""),
        Arguments.of("[endings noun]\n~ <more>\n[endings more]\n~~", "[noun]\na aa a~e"),
        Arguments.of(
            "[before a vowel]\na = e\n[endings noun]\n~ <x>\n[endings x]\nk", "[noun]\n/ ~ a/"),
        Arguments.of("[endings noun]\n~~k <x>\n[endings x]\nk~~~e", "[noun]\nkaa"),
        Arguments.of("[phrase]\na = <end>\n[dictated]\n<end>", ""),
        Arguments.of("[letters]\nk = |\n[respellings]\nka = |\n[inflections]\nkakas|-|-|-|-", ""));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void pack(@NotNull String rules, @NotNull String stems) throws IOException {
    Files.write(folder.resolve("suffixes.txt"), rules.getBytes(UTF_8));
    Files.write(folder.resolve("sounds.txt"), ("[phones]\na, k\n" + rules).getBytes(UTF_8));
    Files.write(folder.resolve("terms/some.stems"), stems.getBytes(UTF_8));
    try {
      LanguagePack pack = LanguagePack.read(folder);
      new Verbalizer(pack).speak(WRITING, new Random(1));
      new Formatter(pack).format(SPEECH);
      Inflections.of(pack, Set.of("kakade", "kakalar")).likeliest(10);
      PackLexicon sounds = PackLexicon.of(pack);
      var pronouncer = new Pronouncer(Lexicon.EMPTY, LetterRules.of(sounds), sounds);
      List.of("k", "kaka", "kade", "kakas", "k'a").forEach(pronouncer::pronounce);
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(folder.toString());
    } catch (UncheckedIOException wrapped) {
      assertThat(wrapped).cause().isInstanceOf(InputException.class);
    }
  }

  static Stream<String> style() {
    return Stream.of(
        "disk = ka\nKa-Ka, Two\n[heading]\nFindings\n[after a heading]\n\":\\n\"\n",
        "[line break]\n\\n = stop\n[item]\n<1-2> ; before <letter>\n[prefix]\nk- = k",
        "[stop]\n! = stop <end>",
        "[heading]\nEnd = stop <end>",
        "[repair word]\nx = stop <end>",
        "[unwritten]\nx = stop <end>",
        "[next item]\nx = stop <end>",
        "[integer]\n1 = one kade stop <end>",
        "[repair kinds]\n<absent>");
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void style(@NotNull String rules) throws IOException {
    Files.writeString(folder.resolve("suffixes.txt"), FORMATTING);
    Path file = Files.write(folder.resolve("style.txt"), rules.getBytes(UTF_8));
    try {
      new Formatter(LanguagePack.read(folder), TextFile.of(file)).format(SPEECH);
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    } catch (UncheckedIOException wrapped) {
      assertThat(wrapped).cause().isInstanceOf(InputException.class);
    }
  }
}
