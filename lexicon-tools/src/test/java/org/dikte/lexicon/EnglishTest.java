package org.dikte.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.Pronounced.Source;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** G2P learned from nine tenths of CMUdict, and the English pack's word parts and endings. */
class EnglishTest {
  private static final String CMUDICT = "/edu/cmu/sphinx/models/en-us/cmudict-en-us.dict";

  private static Lexicon heldOut;
  private static Lexicon terms;
  private static G2p g2p;
  private static Pronouncer pronouncer;

  @BeforeAll
  static void learn(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("cmudict.dict");
    try (InputStream in = EnglishTest.class.getResourceAsStream(CMUDICT)) {
      Files.copy(in, file);
    }
    PackLexicon pack = PackLexicon.of(LanguagePack.load("en"));
    Lexicon cmudict = pack.read(TextFile.of(file));
    heldOut = G2pEvaluation.heldOutTenth(cmudict, 1);
    terms = pack.terms().filter(word -> !cmudict.contains(word));
    g2p = G2p.train(cmudict.filter(word -> !heldOut.contains(word)));
    Lexicon site = Lexicon.builder().add("sjogren", Pronunciation.of("SH OW G R AH N")).build();
    pronouncer = new Pronouncer(cmudict.overriddenBy(site), g2p, pack);
  }

  @Test
  void aQuarterOfHeldOutWordsAtMostAreWrong() {
    G2pEvaluation result = G2pEvaluation.of(heldOut, word -> g2p.pronounce(word, 1));

    assertThat(result.words()).isGreaterThan(12_000);
    assertThat(result.wordErrorPercent()).isLessThan(25);
    assertThat(result.phones().errorPercent()).isLessThan(6.5);
  }

  @Test
  void wordPartsMendMedicalWordsThatG2pGetsWrong() {
    G2pEvaluation alone = G2pEvaluation.of(terms, word -> g2p.pronounce(word, 1));
    G2pEvaluation withParts =
        G2pEvaluation.of(terms, word -> pronouncer.pronounce(word).pronunciations());

    assertThat(withParts.wordErrorPercent()).isLessThan(alone.wordErrorPercent() - 5);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "sjogren's, SH OW G R AH N Z",
        "catheter's, K AE TH AH T ER Z",
        "stents, S T EH N T S",
        "stented, S T EH N T IH D",
        "nontender, N AA N T EH N D ER",
        "bronchiolectasis, B R AA NG K IY OW L EH K T AH S AH S",
        "hepatomegaly, HH EH P AH T OW M EH G AH L IY",
        "cholecystectomy, K OW L AH S IH S T EH K T AH M IY",
        "cholecystectomies, K OW L AH S IH S T EH K T AH M IY Z",
        "pyelonephritis, P AY AH L OW N AH F R AY T AH S",
        "rib-sparing, R IH B S P EH R IH NG"
      })
  void derivesFromKnownWordsAndParts(String word, String phones) {
    Pronounced said = pronouncer.pronounce(word);

    assertThat(said.source()).isEqualTo(Source.DERIVED);
    assertThat(said.pronunciations()).extracting(Pronunciation::text).contains(phones);
  }

  @Test
  void theLexiconComesFirst() {
    Pronounced said = pronouncer.pronounce("colonel");

    assertThat(said.source()).isEqualTo(Source.LEXICON);
    assertThat(said.pronunciations()).containsExactly(Pronunciation.of("K ER N AH L"));
  }

  @Test
  void anUnsureGuessHasVariantsAndASureOneHasNone() {
    assertThat(pronouncer.pronounce("blick").pronunciations())
        .extracting(Pronunciation::text)
        .containsExactly("B L IH K");
    assertThat(pronouncer.pronounce("snomp").source()).isEqualTo(Source.G2P);
    assertThat(pronouncer.pronounce("drow").pronunciations())
        .extracting(Pronunciation::text)
        .containsExactlyInAnyOrder("D R OW", "D R AW");
  }

  @Test
  void saysWhyAWordCannotBeSaid() {
    String endless = "cardio".repeat(100_000);
    for (String word : Set.of("covid-19", "β-blocker", "--", endless)) {
      assertThat(pronouncer.pronounce(word)).isEqualTo(Pronounced.NOTHING);
    }
    assertThat(pronouncer.whyUnsayable("covid-19"))
        .startsWith("no sound is known for \"1\", \"9\"");
    assertThat(pronouncer.whyUnsayable("--")).contains("no letter");
    assertThat(pronouncer.whyUnsayable(endless)).contains("longer than 100 letters");
  }
}
