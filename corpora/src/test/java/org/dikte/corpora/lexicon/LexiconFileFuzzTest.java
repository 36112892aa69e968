package org.dikte.corpora.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text is refused by name, or gives words that survive being written and read again. */
class LexiconFileFuzzTest {
  private static final Set<String> PHONES = Set.of("R", "IH", "IY", "B", "a", "1");

  @TempDir static Path folder;

  static Stream<byte[]> lexicon() {
    return Stream.of(";;; ours\r\nRIB  R IH1 B\nrib(2)\t0,4\tr iy b # note\n\n,comma 1e-2 a 1")
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void lexicon(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("lexicon"), bytes);
    Lexicon lexicon;
    try {
      lexicon = LexiconFile.read(TextFile.of(file), PHONES, word -> word);
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
      return;
    }
    Files.write(file, LexiconFile.lines(lexicon));
    assertThat(LexiconFile.lines(LexiconFile.read(new TextFile(file, UTF_8), PHONES, w -> w)))
        .isEqualTo(LexiconFile.lines(lexicon));
  }

  static Stream<byte[]> lists() {
    return Stream.of("# map\na R IH # note\n[more]\n\"b\";B\n".getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void lists(byte[] bytes) throws IOException {
    TextFile file = TextFile.of(Files.write(folder.resolve("list"), bytes));
    try {
      assertThat(WordList.read(file, word -> word)).noneMatch(String::isEmpty);
      PhoneMap map = PhoneMap.read(file, PHONES);
      assertThat(map.phones()).allMatch(phone -> PHONES.containsAll(map.target(phone)));
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.path().toString());
    }
  }
}
