package org.dikte.reports.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.OneLine;
import org.dikte.reports.PackCopy;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** All reports here are model-written. */
class CheckerTest {
  private static final Checker ENGLISH = checker("en");
  private static final Checker TURKISH = checker("tr");
  private static final Pattern CHOICE = Pattern.compile("‹([^|]*)\\|([^›]*)›");

  @TestFactory
  Stream<DynamicTest> english() throws IOException {
    return cases("en.txt", ENGLISH);
  }

  @TestFactory
  Stream<DynamicTest> turkish() throws IOException {
    return cases("tr.txt", TURKISH);
  }

  @TestFactory
  Stream<DynamicTest> freeWording() throws IOException {
    return Stream.concat(twins("wording-en.txt", ENGLISH), twins("wording-tr.txt", TURKISH));
  }

  @Test
  void citesBothStatements() {
    String report = "FINDINGS: 🙂 Small left effusion.\r\nIMPRESSION: Right effusion.";
    assertThat(ENGLISH.check(report))
        .containsExactly(
            new Warning(
                Kind.SIDE,
                "The findings say “left effusion”, but the impression says “Right effusion”.",
                List.of(
                    new Citation(19, 32, "left effusion"),
                    new Citation(47, 61, "Right effusion"))));
  }

  @Test
  void trustsTheOrder() {
    String report = "EXAM: MRI right knee.\nFINDINGS: The menisci are intact.";
    assertThat(kinds(report, new Study("MRI RIGHT KNEE", Sex.MALE))).isEmpty();
    assertThat(kinds(report, new Study("MRI LEFT KNEE", Sex.MALE))).containsExactly(Kind.SIDE);
    assertThat(kinds(report, new Study("CT head", Sex.MALE))).containsExactly(Kind.BODY_PART);
    assertThat(kinds("The uterus is normal.", new Study("", Sex.parse("M"))))
        .containsExactly(Kind.SEX);
    assertThat(kinds("The uterus is normal.", new Study("", Sex.parse("female")))).isEmpty();
    assertThat(kinds("A 40-year-old man.", new Study("", Sex.FEMALE))).containsExactly(Kind.SEX);
  }

  @Test
  void quotesTextAsItIs() {
    assertThat(ENGLISH.check("Size [$1 {2} \\]").get(0).message()).startsWith("“[$1 {2} \\]”");
  }

  /** Comparing each sentence with each other one would take minutes here. */
  @Test
  void readsAVeryLongReport() {
    String findings = "No left effusion 5 mm, right mass 5 cm. ".repeat(2000);
    String unbroken = "no left mass and 5 mm ".repeat(2000) + "[".repeat(50_000) + "*".repeat(2);
    String report =
        "FINDINGS: " + findings + unbroken + ".\nA right spermatocele.\nIMPRESSION: " + findings;
    assertThat(ENGLISH.check(report + "Left spermatocele."))
        .anyMatch(warning -> warning.message().contains("“Left spermatocele”"));
  }

  @Property(tries = 300, seed = "7")
  void citesTheTextInOrderWhateverItIs(@ForAll("jumbles") String report) {
    for (Checker checker : List.of(ENGLISH, TURKISH)) {
      List<Warning> warnings = checker.check(report, new Study(report, Sex.FEMALE));
      assertThat(warnings.stream().map(w -> w.citations().get(0).start()).toList()).isSorted();
      for (Warning warning : warnings) {
        for (Citation cited : warning.citations()) {
          assertThat(cited.text())
              .isEqualTo(report.substring(cited.start(), cited.end()))
              .isNotBlank();
        }
      }
    }
  }

  @Provide
  Arbitrary<String> jumbles() {
    String words =
        "FINDINGS: IMPRESSION: EXAM: SONUÇ: LIVER: MRI no not seen left right both knee mass kidney"
            + " pneumothorax acute infarct prostate and or with , . : ; \n \n 5 0 .5 2,5 x mm cm ml"
            + " [ ] ___ ⟦a⟧ … İ 𝒜 sol sağda taş yok veya içermeyen mm'lik large other";
    return Arbitraries.of(words.split(" ", -1)).list().ofMaxSize(40).map(w -> String.join(" ", w));
  }

  @Test
  void aNewLanguageNeedsOnlyData(@TempDir Path folder) throws IOException {
    LanguagePack pack = PackCopy.ofEnglish(folder);
    append(folder, "[left]\nvasen, vasemma*\n[right]\noikea*\n[impression headings]\npäätelmä\n");
    assertThat(Checker.of(pack).check("Vasemmalla ilmarinta.\nPÄÄTELMÄ: Oikealla ilmarinta."))
        .extracting(Warning::kind)
        .containsExactly(Kind.SIDE);
  }

  @Test
  void namesAFaultyRule(@TempDir Path folder) throws IOException {
    LanguagePack pack = PackCopy.ofEnglish(folder);
    Path file = append(folder, "[sizes]\n1-2: gizzard\n");
    assertThatThrownBy(() -> Checker.of(pack))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(file + ":" + Files.readAllLines(file).size() + ": \"gizzard\"");
  }

  @Test
  void withoutRulesFindsOnlyUnfilledFields(@TempDir Path folder) throws IOException {
    LanguagePack pack = PackCopy.ofEnglish(folder);
    Files.move(folder.resolve("checks"), folder.resolve("unused"));
    Checker checker = Checker.of(pack);
    assertThat(checker.hasRules()).isFalse();
    assertThat(checker.check("Pneumothorax of ⟦Size⟧."))
        .extracting(Warning::kind)
        .containsExactly(Kind.UNFILLED);
  }

  private static Stream<DynamicTest> cases(String file, Checker checker) throws IOException {
    return tests(
        file,
        (kind, report) ->
            assertThat(checker.check(report))
                .as(report)
                .extracting(Warning::kind)
                .isEqualTo(kind.equals("-") ? List.of() : List.of(Kind.valueOf(kind))));
  }

  /** Each line holds a wrong report and its right twin, which differ as in ‹wrong|right›. */
  private static Stream<DynamicTest> twins(String file, Checker checker) throws IOException {
    return tests(
        file,
        (kind, both) -> {
          String wrong = CHOICE.matcher(both).replaceAll("$1");
          String right = CHOICE.matcher(both).replaceAll("$2");
          if (!kind.equals("-")) {
            assertThat(checker.check(wrong))
                .as(wrong)
                .extracting(Warning::kind)
                .contains(Kind.valueOf(kind));
          }
          assertThat(checker.check(right))
              .as(right)
              .noneMatch(w -> w.kind().isMistake() || w.kind().name().equals(kind));
        });
  }

  private static Stream<DynamicTest> tests(String file, BiConsumer<String, String> test)
      throws IOException {
    try (InputStream in = Objects.requireNonNull(CheckerTest.class.getResourceAsStream(file))) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> line.split(" \\| ", 2))
          .map(
              parts ->
                  DynamicTest.dynamicTest(
                      parts[1], () -> test.accept(parts[0], OneLine.unescape(parts[1]))));
    }
  }

  private static List<Kind> kinds(String report, Study study) {
    return ENGLISH.check(report, study).stream().map(Warning::kind).toList();
  }

  private static Path append(Path folder, String lines) throws IOException {
    Path file = folder.resolve("checks").resolve("grammar.txt");
    return Files.writeString(file, lines, StandardOpenOption.APPEND);
  }

  private static Checker checker(String code) {
    try {
      return Checker.of(LanguagePack.load(code));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
