package org.dikte.reports.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Segment;
import org.dikte.reports.PackCopy;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any file of commands is refused by name or can be used, and anything may be said. */
class CommandsFuzzTest {
  @TempDir static Path folder;
  private static LanguagePack pack;
  private static Commands english;

  @BeforeAll
  static void load() throws IOException {
    pack = PackCopy.ofEnglish(folder);
    english = Commands.of(LanguagePack.load("en"));
  }

  static Stream<byte[]> file() {
    return Stream.of(
            "[undo]\nundo, undo that\n[select]\nselect <words>\n[choose]\n<number> please\n[insert]\nadd <template>\n[spell]\nspell <letters>\n[numbers]\n1 = one | won\n[letters]\nw = double u\n",
            "",
            "[undo]\nundo")
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void file(byte[] bytes) throws IOException {
    Files.write(folder.resolve("commands.txt"), bytes);
    try {
      CommandNgrams ngrams = new CommandNgrams(CommandFile.of(pack), TemplateNames.NONE);
      assertThat(List.of(ngrams.commands(), ngrams.letters()))
          .allMatch(model -> model.stateCount() > 0);
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(folder.toString());
    }
  }

  static Stream<byte[]> said() {
    return Stream.of(
            "insert c t head\nCT head",
            "select five point two centimeters",
            "spell a bravo",
            "choose two")
        .map(text -> text.getBytes(UTF_8));
  }

  /** The first line is said, and the others name templates. */
  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void said(byte[] bytes) {
    List<String> lines = List.of(new String(bytes, UTF_8).split("\n", -1));
    Hypothesis reading = new Hypothesis(Sections.split(lines.get(0), " "), 0);
    Segment segment = new Segment(List.of(), List.of(reading), List.of());
    Commands commands = english.withTemplates(lines.subList(1, lines.size()));
    commands
        .match(segment)
        .ifPresent(command -> assertThat(commands.phrases()).containsKey(command.action()));
    commands.spelled(segment).ifPresent(letters -> assertThat(letters).isNotEmpty());
  }
}
