package org.dikte.lexicon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dikte.lexicon.ToyLanguage.G2P;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class G2pTest {
  @TempDir Path folder;

  @Test
  void learnsRulesThatHoldForUnseenWords() {
    Lexicon unseen =
        ToyLanguage.lexicon(300, 2)
            .filter(word -> !word.contains("q") && !ToyLanguage.LEXICON.contains(word));

    assertThat(unseen.words())
        .hasSizeGreaterThan(100)
        .allSatisfy(
            word ->
                assertThat(G2P.pronounce(word, 1).get(0).text())
                    .isEqualTo(ToyLanguage.say(word).text()));
  }

  @Test
  void posteriorsAreSplitWhereTheLanguageIsUnsure() {
    List<Pronunciation> guesses = G2P.pronounce("tabaqota", 5);

    assertThat(guesses)
        .isSortedAccordingTo(Comparator.comparingDouble(Pronunciation::probability).reversed());
    assertThat(guesses.subList(0, 2))
        .extracting(Pronunciation::text)
        .containsExactlyInAnyOrder("T A B A K O T A", "T A B A G O T A");
    assertThat(guesses.get(1).probability()).isGreaterThan(0.05);
    assertThat(guesses.stream().mapToDouble(Pronunciation::probability).sum())
        .isBetween(0.99, 1.000001);
    assertThat(G2P.pronounce("tabatota", 1).get(0).probability()).isGreaterThan(0.99);
  }

  @Test
  void alignsADoubledLetterTheSameWayEveryTime() {
    Lexicon lexicon =
        Lexicon.builder()
            .add("all", Pronunciation.of("A L"))
            .add("alla", Pronunciation.of("A L A"))
            .add("ax", Pronunciation.of("A K S"))
            .add("la", Pronunciation.of("L A"))
            .add("x", Pronunciation.of("E K S"))
            .build();

    assertThat(Aligner.align(lexicon))
        .extracting(word -> String.join(" ", word.stream().map(Graphone::token).toList()))
        .containsExactly("a:A l:L l:", "a:A l:L l: a:A", "a:A x:K#S", "l:L a:A");
  }

  @Test
  void givesNothingForWhatItCannotSay() {
    assertThat(G2P.pronounce("taλa", 3)).isEmpty();
    assertThat(G2P.pronounce("", 3)).isEmpty();
    assertThat(G2P.pronounce("ta".repeat(50), 1)).hasSize(1);
    assertThat(G2P.pronounce("ta".repeat(51), 1)).isEmpty();
  }

  @Test
  void aModelIsRepeatableAndSurvivesItsFile() throws IOException {
    Path first = folder.resolve("first.bin");
    Path second = folder.resolve("second.bin");
    G2P.write(first);
    G2p.train(ToyLanguage.LEXICON).write(second);

    assertThat(first).hasSameBinaryContentAs(second);
    assertThat(G2p.read(first).pronounce("şaqixo", 4)).isEqualTo(G2P.pronounce("şaqixo", 4));
  }

  @Test
  void aTruncatedFileIsCalledThat() throws IOException {
    Path file = folder.resolve("g2p.bin");
    G2P.write(file);
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length - 100));

    assertThatThrownBy(() -> G2p.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("truncated");
  }

  @Test
  void threadsShareAModel() {
    List<String> words = List.copyOf(ToyLanguage.lexicon(500, 3).words());

    assertThat(words.parallelStream().map(word -> G2P.pronounce(word, 3)).toList())
        .isEqualTo(words.stream().map(word -> G2P.pronounce(word, 3)).toList());
  }

  @Test
  void oneEntryIsEnoughAndNoneIsAnError() throws IOException {
    G2p tiny = G2p.train(Lexicon.builder().add("ab", Pronunciation.of("A B")).build());

    assertThat(tiny.pronounce("ba", 2)).extracting(Pronunciation::text).containsExactly("B A");
    assertThatThrownBy(() -> G2p.train(Lexicon.builder().build()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no entry");
  }
}
