package org.dikte.lexicon.subwords;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Suffixes.Form;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.LetterRules;
import org.dikte.lexicon.Pronouncer;
import org.junit.jupiter.api.Test;

class SubwordUnitsTest {
  @Test
  void morfessorFindsStemsAndEndingsAndCutsAnUnseenWord() {
    List<String> words = new ArrayList<>();
    for (String stem : List.of("kitle", "böbrek", "eklem", "kemik", "nodül", "ciğer", "sinir")) {
      List.of("", "ler", "den", "lerden", "siz").forEach(ending -> words.add(stem + ending));
    }
    words.remove("eklemlerden");
    Morfessor morfessor = Morfessor.train(words);

    assertThat(morfessor.segment("eklemlerden")).containsExactly("eklem", "ler", "den");
    assertThat(morfessor.segment("böbrek")).containsExactly("böbrek");
    assertThat(morfessor.segment("pubisler")).containsExactly("pubis", "ler");
  }

  @Property(tries = 100, seed = "1")
  void morphsSpellTheirWordWhateverTheOrderOfTraining(
      @ForAll @Size(max = 40)
          List<@StringLength(max = 12) @CharRange(from = 'a', to = 'c') String> words,
      @ForAll @StringLength(max = 12) @CharRange(from = 'a', to = 'd') String word) {
    List<String> morphs = Morfessor.train(words).segment(word);
    List<String> reversed = new ArrayList<>(words);
    Collections.reverse(reversed);

    assertThat(String.join("", morphs)).isEqualTo(word);
    assertThat(Morfessor.train(reversed).segment(word)).isEqualTo(morphs);
  }

  @Test
  void aGuessedStemGetsItsUnseenInflections() throws IOException {
    Inflections inflections =
        Inflections.guessed(
            LanguagePack.load("tr"), Set.of("zorbacığı", "zorbacıklar", "flubitin"));

    assertThat(inflections.stems()).containsExactly("flubitin", "zorbacık");
    assertThat(inflections.analyse("zorbacığında")).contains(new Form("zorbacığ", "ında"));
    assertThat(inflections.analyse("zorbacıkde")).isEmpty();
    assertThat(inflections.likeliest(1).get(0).form().word()).isEqualTo("zorbacık");
  }

  @Test
  void aUnitIsSaidAsItIsInsideWords() throws IOException {
    PackLexicon pack = PackLexicon.of(LanguagePack.load("tr"));
    var sounds = new UnitSounds(new Pronouncer(Lexicon.EMPTY, LetterRules.of(pack)), "aeıioöuü");
    List.of("ay +da", "ay +ı", "böbreğ +e", "kitle +m")
        .forEach(word -> sounds.add(List.of(word.split(" "))));
    Lexicon units = sounds.lexicon();

    assertThat(ways(units, "ay")).containsExactly("AY", "AA Y");
    assertThat(ways(units, "böbreğ")).containsExactly("B ER B R EH Y");
    assertThat(ways(units, "+e")).containsExactly("EH");
    assertThat(ways(units, "+m")).containsExactly("M");
  }

  private static List<String> ways(Lexicon lexicon, String unit) {
    return lexicon.pronunciations(unit).stream().map(Pronunciation::text).toList();
  }
}
