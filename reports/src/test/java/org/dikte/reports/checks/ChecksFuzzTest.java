package org.dikte.reports.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.reports.PackCopy;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any rules are refused by name or can be used, and any text can be checked. */
class ChecksFuzzTest {
  private static final String REPORT =
      "EXAM: MRI L knee.\nHISTORY: 67M.\nFINDINGS:\nLeft lobe: No 5 x 4 mm mass; the ACL is intact."
          + " Normal liver, XX cm.\nImpression. Right 5 cm tear and large cyst [a]. Normal study.";

  private static final String RULES =
      """
      [stem length]
      5
      [left]
      left, l
      [denies next]
      no, not … seen
      [finding]
      mass = lesion*, tear, cyst
      [region knee]
      knee, acl, liver
      [neighbours]
      knee: knee
      [normal statements]
      tear: intact, normal
      [alike]
      mass, cyst
      [same]
      cyst: mass + liver
      [implies]
      tear + acl: mass
      [other places]
      knee, liver
      [verdicts]
      mass: normal … study
      [sizes]
      0-4: mass + knee
      [units]
      1: mm
      [numbers]
      2: two
      """;

  @TempDir static Path folder;
  private static LanguagePack pack;
  private static List<Checker> checkers;

  /** The copy keeps only the messages, so that the fuzzed file is all the rules. */
  @BeforeAll
  static void load() throws IOException {
    checkers = List.of(Checker.of(LanguagePack.load("en")), Checker.of(LanguagePack.load("tr")));
    pack = PackCopy.ofEnglish(folder);
    Path grammar = folder.resolve("checks/grammar.txt");
    String all = Files.readString(grammar);
    Files.writeString(grammar, all.substring(0, all.indexOf("[history headings]")));
  }

  static Stream<byte[]> rules() {
    return Stream.of(RULES, RULES + "[same]\n+: ,", RULES + "[site]\n=, -, …")
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void rules(byte[] bytes) throws IOException {
    Files.write(folder.resolve("checks/medicine.txt"), bytes);
    try {
      assertCites(Checker.of(pack), REPORT);
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(folder.toString());
    }
  }

  static Stream<byte[]> report() {
    return Stream.of(
            REPORT,
            "BULGULAR: Sol böbrek: 2,5 cm'lik taş yok, dalak normaldir.\nSONUÇ: Sağda ... mm kist.")
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void report(byte[] bytes) {
    checkers.forEach(checker -> assertCites(checker, new String(bytes, UTF_8)));
  }

  private static void assertCites(Checker checker, String report) {
    for (Warning warning : checker.check(report)) {
      assertThat(warning.citations())
          .isNotEmpty()
          .allMatch(cited -> report.startsWith(cited.text(), cited.start()));
    }
  }
}
