package org.dikte.corpora.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.dikte.corpora.language.LanguagePack;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The phrases are model-written. */
class TurkishTest {
  private static final LanguagePack PACK = load();
  private static final Formatter FORMATTER = new Formatter(PACK);
  private static final Verbalizer VERBALIZER = new Verbalizer(PACK);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Sağda 5 mm'lik taş.           | sağda beş milimetrelik taş nokta
          L4-L5'te taşma.               | l dört l beşte taşma nokta
          L5-S1'e uzanır.               | l beş s bire uzanır nokta
          C3'ten C4'e.                  | c üçten c dörde nokta
          Çapı 2,5 cm'dir.              | çapı iki virgül beş santimetredir nokta
          Çapı 0,05 mm.                 | çapı sıfır virgül sıfır beş milimetre nokta
          Lümenin %50'si açık.          | lümenin yüzde ellisi açık nokta
          Oran %2,5'tir.                | oran yüzde iki virgül beştir nokta
          Oran %10'u geçer.             | oran yüzde onu geçer nokta
          Kitle 12 x 8 x 105 mm.        | kitle on iki çarpı sekiz çarpı yüz beş milimetre nokta
          Hacim 1250 mL.                | hacim bin iki yüz elli mililitre nokta
          Dansite 40 HU.                | dansite kırk hounsfield ünitesi nokta
          Tarih 3 Mart 2024'tür.        | tarih üç mart iki bin yirmi dörttür nokta
          BT'de ve MR'da yok.           | b t'de ve m r'da yok nokta
          Doppler'de akım var.          | dopplerde akım var nokta
          BI-RADS 4A.                   | birads dört a nokta
          Sağ 12. kot kırık.            | sağ on ikinci kot kırık nokta
          İnce, ışınsal çizgi.          | ince virgül ışınsal çizgi nokta
          Hasta 45 yaşında, 3 aylık.    | hasta kırk beş yaşında virgül üç aylık nokta
          Saat 2 hizasında (sol).       | saat iki hizasında parantez aç sol parantez kapa nokta
          """)
  void goesBothWays(String written, String spoken) {
    assertThat(said(VERBALIZER.speak(written))).isEqualTo(spoken);
    assertThat(FORMATTER.format(spoken).text()).isEqualTo(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          beş santimi geçen                        | 5 cm'yi geçen.
          iki buçuk santimlik                      | 2,5 cm'lik.
          on ikiye sekiz milim                     | 12 x 8 mm.
          üç dört milimetre                        | 3-4 mm.
          le dört le beş                           | L4-L5.
          emarda ve be tede                        | MR'da ve BT'de.
          on iki sıfır üç iki bin yirmi dört       | 12.03.2024.
          eee sağ pardon sol böbrek                | Sol böbrek.
          beş düzeltme altı milimetre              | 6 mm.
          taş izlendi pardon izlenmedi             | Taş izlenmedi.
          yüz kemikleri ve yüzü doğal              | Yüz kemikleri ve yüzü doğal.
          cilt altında ona komşu iki kist          | Cilt altında ona komşu iki kist.
          nokta şeklinde kalsifikasyon nokta       | Nokta şeklinde kalsifikasyon.
          psödo kapsül var                         | Psödokapsül var.
          ce dörde                                 | C4'e.
          birads iki nokta                         | BI-RADS 2.
          bulgular apse ile uyumludur              | Bulgular apse ile uyumludur.
          sonuç iki nokta üst üste normal nokta    | SONUÇ: Normal.
          dalak iki nokta normal nokta             | Dalak: Normal.
          dalak on iki nokta beş santim nokta      | Dalak 12,5 cm.
          """)
  void writes(String spoken, String written) {
    assertThat(FORMATTER.format(spoken).text()).isEqualTo(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          SAĞ DİZ USG          | sağ diz u s g
          4’ü 60’a             | dördü altmışa
          10 kg'lık 5 cm3'ü    | on kilogramlık beş santimetreküpü
          12.03.2024'te        | on iki mart iki bin yirmi dörtte
          3. ventrikül         | üçüncü ventrikül
          Evre 3. Kontrol      | evre üç nokta kontrol
          tip III              | tip üç
          """)
  void says(String written, String spoken) {
    assertThat(said(VERBALIZER.speak(written))).isEqualTo(spoken);
  }

  @Property(tries = 300, seed = "1")
  void aMeasurementComesBackHoweverItIsSaid(
      @ForAll @IntRange(max = 9999) int whole,
      @ForAll @IntRange(max = 99) int decimals,
      @ForAll long seed) {
    Random random = new Random(seed);
    String ending = List.of("", "'lik", "'dir", "'den", "'ye", "'nin").get(random.nextInt(6));
    String number = whole + (random.nextBoolean() ? "," + decimals : "");
    String written = "Boyut " + number + (random.nextBoolean() ? " mm" : " cm") + ending + ".";
    assertThat(FORMATTER.format(said(VERBALIZER.speak(written, random))).text()).isEqualTo(written);
  }

  private static String said(List<SpokenWord> words) {
    return words.stream().map(SpokenWord::word).collect(Collectors.joining(" "));
  }

  private static LanguagePack load() {
    try {
      return LanguagePack.load("tr");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
