package org.dikte.reports.correction;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dikte.corpora.language.Sections;
import org.dikte.recognizer.ModelFolder;
import org.dikte.reports.proofreading.Classifier;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.ManuscriptReader;
import org.dikte.reports.proofreading.Study;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.Weights;
import org.dikte.reports.proofreading.sounds.Channel;
import org.dikte.reports.proofreading.sounds.Edit;
import org.dikte.reports.proofreading.sounds.SoundAlikes;

/** The safety rule, against the worst ranker and the worst search. It needs the bundled model. */
class SafetyTest {

  /**
   * The facts of a language are written apart from its pack's lists, so that a slip there shows.
   */
  private enum Language {
    ENGLISH(
        "en",
        "(?:left|right|bilateral|lll|rll|no|not|without|negative|unchanged|isn't|one|two"
            + "|four|five|eight|ten|fifty|fifteen|second|half|ii|[0-9.]*\\d|millimeters?"
            + "|centimeters?|liters|mm|cm|cc"
            + "|[clt] ?(?=two|four|five|\\d))\\b|hypo|hyper|increas|decreas"
            + "|normal|abnormal|benign|malign|includ|exclud",
        "left lift loft right write light bilateral no know now not knot without with out"
            + " negative unchanged changed isn't one won two to too four for five fife eight ate"
            + " ten then fifty fifteen second half millimeters centimeters meters liters normal"
            + " abnormal formal ab hypodense hyperdense hypo hyper dense high increased decreased"
            + " benign malignant included excluded l el c see t i eye r the uh floral fusion"
            + " pleural effusion lung lobe is seen",
        "5 2.5 mm cm cc L4 LLL II No, Left. Right:"),
    TURKISH(
        "tr",
        "(?:sağ|sol)(?:da|daki|dan|a)?\\b|(?:bilateral|yok|yoktur|değil|değildir|negatif"
            + "|bir|iki|üç|dört|beş|altı|on|yirmi|elli|yüz|buçuk|[0-9,]*\\d|milimetre|santimetre"
            + "|santim|mm|cm|l ?(?=dört|beş|\\d))\\b|\\w+(?:medi"
            + "|madı|memiş|mamış|memekte|meyen|miyor|mezken|sız|siz)|hipo|hiper|artm|azal"
            + "|normal|anormal|benign|malign",
        "sağ sağda sağdaki sol solda soldan sola son sağlam solid bilateral yok yoktur çok"
            + " değil değildir negatif bir biz iki ki üç güç dört beş eş altı alt on ön yirmi"
            + " elli belli yüz yüzey buçuk milimetre santimetre santim normal anormal benign"
            + " malign l el hipoekoik hiperekoik ekoik artmış azalmış izlendi izlenmedi"
            + " izlenmiştir izlenmemiştir izlenmekte izlenmemekte izlenen izlenmeyen izleniyor"
            + " izlenmiyor izlenirken izlenmezken saptandı saptanmadı kontrastlı kontrastsız"
            + " düzenli düzensiz me di kara ciğer karaciğer ve de",
        "5 2,5 mm cm L4 Sağ. SOL İki, Yok:");

    private final Pattern fact;

    /** What an edit may put in, and what a text is made of. */
    private final List<String> spoken;

    private final List<String> written;
    private final TextModel model;
    private final ManuscriptReader reader;
    private final Guard guard;

    /** Its ranker is sure of every edit. */
    private final Corrector reckless;

    Language(String code, String facts, String spoken, String writtenOnly) {
      fact = Pattern.compile("\\b(?:" + facts + ")", Pattern.UNICODE_CHARACTER_CLASS);
      this.spoken = Sections.split(spoken, " ");
      written = Sections.split(spoken + " " + writtenOnly, " ");
      try {
        model = new TextModel(ModelFolder.bundled(code));
        reader = new ManuscriptReader(model);
        guard = new Guard(model);
        Classifier sure = new Classifier(new Weights(Map.of("(bias)", 20.0)));
        reckless = new Corrector(new SoundAlikes(model, Channel.untrained(model)), sure);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    String text(Random random) {
      return String.join(" ", pick(written, 1 + random.nextInt(9), random));
    }

    void assertSameFacts(String text, String corrected) {
      assertThat(facts(corrected)).as(text + " > " + corrected).isEqualTo(facts(text));
    }

    private List<String> facts(String text) {
      String lower = text.toLowerCase(model.language().locale());
      return fact.matcher(lower).results().map(MatchResult::group).toList();
    }
  }

  private static final Guard GUARD = Language.ENGLISH.guard;

  @Property(tries = 300, seed = "1")
  void noRankerCanAlterAFact(@ForAll Language language, @ForAll long seed) {
    String text = language.text(new Random(seed));
    Correction correction =
        language.reckless.correct(text, new Study("left sol", "", List.of("no yok")));
    language.assertSameFacts(text, correction.text());
    Correction undone = correction;
    for (Change change : correction.changes()) {
      assertThat(text.substring(change.start(), change.end())).isEqualTo(change.from());
      undone = undone.undo(change);
    }
    assertThat(undone.text()).isEqualTo(text);
  }

  @Property(tries = 6000, seed = "1")
  void noEditsTogetherCanAlterAFact(@ForAll Language language, @ForAll long seed) {
    Random random = new Random(seed);
    String text = language.text(random);
    Manuscript manuscript = language.reader.read(text);
    Revision revision =
        new Revision(manuscript, language.guard, language.model.language().locale());
    int count = manuscript.tokens().size();
    for (int tries = 0; tries < 20; tries++) {
      int from = random.nextInt(count);
      int to = Math.min(count, from + 1 + random.nextInt(2));
      List<String> words = pick(language.spoken, 1 + random.nextInt(2), random);
      revision.make(new Edit(from, to, words, 1, 0, 0, 0), 1);
    }
    language.assertSameFacts(text, revision.finish().text());
  }

  @Example
  void theRecklessRankersDoChangeOtherWords() {
    assertThat(Language.ENGLISH.reckless.correct("know floral fusion", Study.NONE).changes())
        .isNotEmpty();
    assertThat(Language.TURKISH.reckless.correct("sol kara ciğer", Study.NONE).changes())
        .isNotEmpty();
  }

  @Example
  void aUnitThatIsSaidInLettersStaysAsItIsWritten() {
    Revision revision = new Revision(Language.ENGLISH.reader.read("cc seen"), GUARD, Locale.ROOT);
    revision.make(new Edit(0, 2, List.of("c", "c", "seen"), 1, 0, 0, 0), 1);
    assertThat(revision.finish().text()).isEqualTo("cc seen");
  }

  @Example
  void namesWhatWouldBeAltered() {
    assertObjection(GUARD, "lift", "left", "side");
    assertObjection(GUARD, "know", "no", "negation");
    assertObjection(GUARD, "on remarkable", "unremarkable", "negation");
    assertObjection(GUARD, "fifteen", "fifty", "number");
    assertObjection(GUARD, "five pint two", "five point two", "number");
    assertObjection(GUARD, "milliliters", "millimeters", "unit");
    assertObjection(GUARD, "see five", "c five", "level");
    assertObjection(GUARD, "hypodense", "hyperdense", "opposite");
    assertObjection(GUARD, "inferior", "anterior", "opposite");
    assertObjection(GUARD, "a regular", "irregular", "opposite");
    assertObjection(GUARD, "lung parenchyma", "lung cancer", "finding");
    assertObjection(GUARD, "parenchyma", "cancer in a", "finding");
    assertObjection(GUARD, "the lung", "the lung mass", "finding");
    assertObjection(GUARD, "lung nodule", "lung", "finding");
    assertObjection(GUARD, "cc", "c c", "unit");
    assertObjection(GUARD, "see see", "c c", "unit");
    assertObjection(GUARD, "homogeneous", "heterogeneous", "opposite");
    assertObjection(GUARD, "medial steinal", "mediastinal", "");
    assertObjection(GUARD, "floral fusion", "pleural effusion", "");
    assertObjection(GUARD, "hyper in flated", "hyperinflated", "");
    assertObjection(GUARD, "a cute", "acute", "");
  }

  @Example
  void knowsTheNegationInsideATurkishVerb() {
    Guard guard = Language.TURKISH.guard;
    assertObjection(guard, "izlenmiştir", "izlenmemiştir", "negation");
    assertObjection(guard, "değerlendirildi", "değerlendirilemedi", "negation");
    assertObjection(guard, "değil me", "değilse", "negation");
    assertObjection(guard, "izlenirken", "izlenmezken", "negation");
    assertObjection(guard, "kontrastlı", "kontrastsız", "negation");
    assertObjection(guard, "sağdakinin", "soldakinin", "side");
    assertObjection(guard, "hipoekoik", "hiperekoik", "opposite");
    assertObjection(guard, "kara ciğer", "karaciğer", "");
  }

  private static void assertObjection(Guard guard, String from, String to, String reason) {
    List<String> heard = List.of(from.split(" ", -1));
    List<String> meant = List.of(to.split(" ", -1));
    assertThat(guard.objection(List.of(), heard, meant, List.of()).orElse(""))
        .as(from + " > " + to)
        .isEqualTo(reason);
  }

  private static List<String> pick(List<String> words, int count, Random random) {
    return random.ints(count, 0, words.size()).mapToObj(words::get).toList();
  }
}
