package org.dikte.learning.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.learning.profile.Lesson.Passage;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;
import org.junit.jupiter.api.Test;

/** A letter stands for a phone here, and each heard word lasts a second. */
class PassagesTest {
  @Test
  void bridgesAWordThatIsSaidInItsOwnWay() throws IOException {
    assertThat(find("there is atelectasis at the base", "there is a telactosis at the base"))
        .containsExactly(
            new Passage(List.of("there is atelectasis at the base".split(" ")), 0, 725));
  }

  @Test
  void leavesOutWhatTheReportRewords() throws IOException {
    assertThat(find("the heart is enlarged and lungs clear", "the heart is big and lungs clear"))
        .containsExactly(
            new Passage(List.of("the", "heart", "is"), 0, 300),
            new Passage(List.of("and", "lungs", "clear"), 400, 725));
  }

  @Test
  void breaksAtWordsThatOnlyOneSideHas() throws IOException {
    assertThat(texts("a b c d e f unsaid g h i", "a b c um d e f g h i"))
        .containsExactly("a b c", "d e f", "g h i");
  }

  @Test
  void neverBridgesANumberThatSoundsAlike() throws IOException {
    assertThat(texts("a b c fifteen d e f", "a b c fifty d e f")).containsExactly("a b c", "d e f");
  }

  @Test
  void takesMarksSaidOrUnsaid() throws IOException {
    assertThat(texts("a b period c d period e", "a b c d period e"))
        .containsExactly("a b c d period e");
  }

  @Test
  void distrustsAFewWordsAmongOthers() throws IOException {
    assertThat(texts("x y a b z", "q r a b s")).isEmpty();
    assertThat(texts("a b", "um a b")).containsExactly("a b");
  }

  private static List<String> texts(String report, String heard) throws IOException {
    return find(report, heard).stream().map(passage -> String.join(" ", passage.words())).toList();
  }

  private static List<Passage> find(String report, String heard) throws IOException {
    List<Word> words = new ArrayList<>();
    for (String text : List.of(heard.split(" "))) {
      long start = 1000L * words.size();
      words.add(new Word(text, start, start + 1000, 1, List.of(), Optional.empty()));
    }
    return Passages.find(
        Stream.of(report.split(" ")).map(w -> new SpokenWord(w, w.equals("period"))).toList(),
        new Transcript(List.of(new Segment(words, List.of(), List.of())), List.of()),
        LanguagePack.load("en"),
        word -> List.of(new Pronunciation(word.chars().mapToObj(Character::toString).toList(), 1)));
  }
}
