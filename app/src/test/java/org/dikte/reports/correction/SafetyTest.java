package org.dikte.reports.correction;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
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
  /** Written apart from the pack's lists, so that a slip in those is seen. */
  private static final Pattern FACT =
      Pattern.compile(
          "\\b(?:left|right|bilateral|no|not|without|negative|one|two|four|five|eight|ten|[0-9.]*\\d"
              + "|millimeters?|centimeters?|mm|cm|normal|abnormal|[clt] ?(?=two|four|five|\\d))\\b"
              + "|\\b(?:hypo|hyper|increas|decreas)");

  private static final List<String> WORDS =
      List.of(
          ("left lift loft right write light bilateral no know now not knot without with out one"
                  + " won two to too four for five fife eight ate ten then millimeters centimeters"
                  + " meters normal abnormal formal ab hypodense hyperdense hypo hyper dense high"
                  + " increased decreased l el c see t the uh floral fusion pleural effusion lung"
                  + " lobe is seen 5 2.5 mm cm L4")
              .split(" ", -1));

  private static final TextModel ENGLISH = model("en");
  private static final Guard GUARD = made(() -> new Guard(ENGLISH));
  private static final ManuscriptReader READER = new ManuscriptReader(ENGLISH);

  /** Its ranker is sure of every edit. */
  private static final Corrector RECKLESS =
      made(
          () ->
              new Corrector(
                  new SoundAlikes(ENGLISH, Channel.untrained(ENGLISH)),
                  new Classifier(new Weights(Map.of("(bias)", 20.0)))));

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(WORDS).list().ofMinSize(1).ofMaxSize(9).map(w -> String.join(" ", w));
  }

  @Property(tries = 150, seed = "1")
  void noRankerCanAlterAFact(@ForAll("texts") String text) {
    Correction correction = RECKLESS.correct(text, new Study("left", "", List.of("no")));
    assertThat(facts(correction.text())).as(correction.text()).isEqualTo(facts(text));
    Correction undone = correction;
    for (Change change : correction.changes()) {
      assertThat(text.substring(change.start(), change.end())).isEqualTo(change.from());
      undone = undone.undo(change);
    }
    assertThat(undone.text()).isEqualTo(text);
  }

  @Property(tries = 1500, seed = "1")
  void noEditsTogetherCanAlterAFact(@ForAll("texts") String text, @ForAll long seed) {
    Random random = new Random(seed);
    Manuscript manuscript = READER.read(text);
    Revision revision = new Revision(manuscript, GUARD, Locale.ENGLISH);
    int count = manuscript.tokens().size();
    for (int tries = 0; tries < 10; tries++) {
      int from = random.nextInt(count);
      int to = Math.min(count, from + 1 + random.nextInt(2));
      List<String> words = new ArrayList<>();
      random
          .ints(1 + random.nextInt(2), 0, WORDS.indexOf("5"))
          .forEach(w -> words.add(WORDS.get(w)));
      revision.make(new Edit(from, to, words, 1, 0, 0, 0), 1);
    }
    String corrected = revision.finish().text();
    assertThat(facts(corrected)).as(corrected).isEqualTo(facts(text));
  }

  @Example
  void theRecklessRankerDoesChangeOtherWords() {
    assertThat(RECKLESS.correct("know floral fusion", Study.NONE).changes()).isNotEmpty();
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
    assertObjection(GUARD, "floral fusion", "pleural effusion", "");
    assertObjection(GUARD, "hyper in flated", "hyperinflated", "");
    assertObjection(GUARD, "a cute", "acute", "");
  }

  @Example
  void knowsTheNegationInsideATurkishVerb() throws IOException {
    Guard guard = new Guard(model("tr"));
    assertObjection(guard, "izlenmiştir", "izlenmemiştir", "negation");
    assertObjection(guard, "değerlendirildi", "değerlendirilemedi", "negation");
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

  private static List<String> facts(String text) {
    return FACT.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList();
  }

  private static TextModel model(String language) {
    return made(() -> new TextModel(ModelFolder.bundled(language)));
  }

  private interface Making<T> {
    T make() throws IOException;
  }

  private static <T> T made(Making<T> making) {
    try {
      return making.make();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
