package org.dikte.corpora.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.corpora.text.English.FORMATTER;
import static org.dikte.corpora.text.English.VERBALIZER;
import static org.dikte.corpora.text.English.line;

import com.ibm.icu.text.RuleBasedNumberFormat;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** However a value is said, it is written as the same value. */
class RoundTripTest {
  private static final RuleBasedNumberFormat ICU =
      new RuleBasedNumberFormat(Locale.US, RuleBasedNumberFormat.SPELLOUT);

  @Property(seed = "1", tries = 500)
  void numbersAreSaidAsIcuSpellsThem(@ForAll @IntRange(max = 999_999_999) int number) {
    String said = ICU.format(number).replace('-', ' ');
    String written = String.format(Locale.US, number < 10_000 ? "%d" : "%,d", number);
    assertThat(line(VERBALIZER.speak(written + " g"))).startsWith(said + " gram");
    assertThat(FORMATTER.format(said + " grams").text()).isEqualTo(written + " g.");
  }

  @Property(seed = "2", tries = 1000)
  void measurementsSurvive(
      @ForAll("numbers") String length,
      @ForAll("numbers") String width,
      @ForAll("units") String unit,
      @ForAll long seed) {
    assertSurvives("It is " + length + " x " + width + unit + " on the left.", seed);
    assertSurvives("It went from " + length + " to " + width + unit + ".", seed);
  }

  @Property(seed = "3", tries = 500)
  void datesSurvive(@ForAll @IntRange(max = 30_000) int day, @ForAll long seed) {
    DateTimeFormatter style = DateTimeFormatter.ofPattern("MMMM d, uuuu", Locale.US);
    assertSurvives("Since " + LocalDate.ofEpochDay(day).format(style) + ".", seed);
  }

  @Property(seed = "4", tries = 500)
  void piecesAreInOrderAndInTheText(@ForAll("babble") List<Token> tokens) {
    FormattedText formatted = FORMATTER.format(tokens);
    int done = 0;
    for (FormattedText.Piece piece : formatted.pieces()) {
      assertThat(formatted.text().substring(piece.offset())).startsWith(piece.text());
      assertThat(piece.tokens().from()).isBetween(done, piece.tokens().to());
      done = piece.tokens().to();
    }
    assertThat(done).isLessThanOrEqualTo(tokens.size());
  }

  @Property(seed = "5", tries = 500)
  void anyTextIsSaidInWords(@ForAll("scribble") String text, @ForAll long seed) {
    assertThat(VERBALIZER.speak(text, new Random(seed)))
        .allMatch(spoken -> English.PACK.inAlphabet(spoken.word()));
  }

  @Provide
  Arbitrary<String> numbers() {
    return Arbitraries.oneOf(
        Arbitraries.integers().between(0, 1899).map(String::valueOf),
        Arbitraries.integers().between(1, 999).map(tenths -> tenths / 10 + "." + tenths % 10));
  }

  @Provide
  Arbitrary<String> units() {
    return Arbitraries.of(" mm", " cm", " mL", " HU", " cm/s", " mCi", " mmHg", "%", " degrees");
  }

  @Provide
  Arbitrary<List<Token>> babble() {
    String words =
        "findings impression colon period comma new line number next one two twenty hundred point"
            + " by a c t left correction um end of dictation millimeters open close paren non";
    return Arbitraries.of(words.split(" "))
        .flatMap(word -> Arbitraries.of(true, false).map(supplied -> new Token(word, supplied)))
        .list()
        .ofMaxSize(30);
  }

  @Provide
  Arbitrary<String> scribble() {
    return Arbitraries.strings().withChars("0012359.,:/-x mcLTCIs'\"()#%\n".toCharArray());
  }

  private static void assertSurvives(String written, long seed) {
    String said = line(VERBALIZER.speak(written, new Random(seed)));
    assertThat(FORMATTER.format(said).text()).as(said).isEqualTo(written);
  }
}
