package org.dikte.reports.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Segment;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
  private static Commands english;

  @BeforeAll
  static void load() throws IOException {
    english =
        Commands.of(LanguagePack.load("en"))
            .withTemplates(List.of("CT head", "CT chest", "Ultrasound thyroid"));
  }

  @ParameterizedTest
  @CsvSource({
    "scratch that, scratch, ''",
    "um next field, next-field, ''",
    "select five millimeters, select, 5 mm",
    "correct that, correct, ''",
    "correct effusion, correct, Effusion",
    "choose to, choose, 2",
    "insert c t head, insert, CT head",
    "insert chest c t, insert, CT chest",
    "insert thyroid, insert, Ultrasound thyroid",
    "insert c t, insert, CT",
    "go to impression, go-to, Impression",
    "go to the end, go-to-end, ''",
    "spell that, spell, ''",
    "spell that kilo o x ray two, spell, kox2",
    "literal period, literal, period",
    "literal scratch that, literal, scratch that"
  })
  void understands(String said, String action, String written) {
    Command command = english.match(segment(reading(said, 0))).orElseThrow();

    assertThat(command.action().id()).isEqualTo(action);
    assertThat(command.written()).isEqualTo(written);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "no effusion scratch that",
        "next field of view",
        "select",
        "pick line",
        "um",
        "select images of the chest were compared with the study of last year"
      })
  void leavesDictationAlone(String said) {
    assertThat(english.match(segment(reading(said, 0)))).isEmpty();
  }

  @Test
  void takesACloseSecondReadingOnlyForAFixedPhrase() {
    Hypothesis best = reading("neck field", 0);

    assertThat(english.match(segment(best, reading("next field", -0.5))))
        .contains(new Command(Action.NEXT_FIELD, "", ""));
    assertThat(english.match(segment(best, reading("next field", -30)))).isEmpty();
    assertThat(english.match(segment(best, reading("select field", -0.5)))).isEmpty();
  }

  @Test
  void turkishPutsTheArgumentFirst() throws IOException {
    Commands turkish = Commands.of(LanguagePack.load("tr")).withTemplates(List.of("Beyin BT"));

    assertThat(turkish.match(segment(reading("beyin b t ekle", 0))))
        .contains(new Command(Action.INSERT, "beyin b t", "Beyin BT"));
    assertThat(turkish.match(segment(reading("bunu düzelt", 0))))
        .contains(new Command(Action.CORRECT, "", ""));
    assertThat(turkish.spelled(segment(reading("ısparta yumuşak ge izmir", 0)))).contains("ıği");
  }

  @Test
  void spellsOnlyLetters() {
    assertThat(english.spelled(segment(reading("see alpha t", 0)))).contains("cat");
    assertThat(english.spelled(segment(reading("a cat", 0)))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "tr"})
  void everyActionHasAPhrase(String language) throws IOException {
    assertThat(Commands.of(LanguagePack.load(language)).phrases())
        .containsOnlyKeys(Action.values());
  }

  private static Hypothesis reading(String words, double logOdds) {
    return new Hypothesis(List.of(words.split(" ")), logOdds);
  }

  private static Segment segment(Hypothesis... readings) {
    return new Segment(List.of(), List.of(readings), List.of());
  }
}
