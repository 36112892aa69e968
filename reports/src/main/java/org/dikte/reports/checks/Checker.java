package org.dikte.reports.checks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.Formatter;
import org.dikte.reports.checks.Phrases.Match;

/**
 * Checks reports in one language, written or with spoken marks. Its warnings are prompts to the
 * reader: a report without any may still be wrong. Immutable and thread-safe; time is linear in a
 * report's length.
 */
public final class Checker {
  private static final int LONGEST_HEADING = 80;

  private final Rules rules;
  private final List<Check> checks;
  private final Formatter formatter;

  private Checker(Rules rules, List<Check> checks) {
    formatter = new Formatter(rules.language());
    this.rules = rules;
    this.checks = checks;
  }

  /**
   * The checker of a language. For a pack without rules it finds only unfilled fields, and says so
   * in English; see {@link #hasRules}.
   *
   * @throws InputException if the pack's rules have a fault, naming its file and line
   */
  public static Checker of(LanguagePack language) throws IOException {
    Optional<RuleFiles> own = RuleFiles.of(language);
    if (own.isEmpty()) {
      Rules english = new Rules(RuleFiles.of(LanguagePack.load("en")).orElseThrow());
      return new Checker(english, List.of(new UnfilledCheck(english)));
    }
    Rules rules = new Rules(own.get());
    var notation = Measurement.Notation.of(rules.files());
    return new Checker(
        rules,
        List.of(
            new ExamSideCheck(rules),
            new SideCheck(rules),
            new NegationCheck(rules),
            new VerdictCheck(rules),
            new RemovedOrganCheck(rules),
            new ContrastCheck(rules),
            new SexCheck(rules),
            new BodyPartCheck(rules),
            new UnitCheck(rules, notation),
            new SizeCheck(rules, notation),
            new UnfilledCheck(rules),
            new MissingSizeCheck(rules, notation),
            new CriticalCheck(rules)));
  }

  /** Whether the language has rules, without which the clinical checks are not made. */
  public boolean hasRules() {
    return checks.size() > 1;
  }

  /** Whether a text starts with the heading of an impression, as the end of a report does. */
  public boolean opensWithImpression(String text) {
    String opening = text.substring(0, Math.min(text.length(), LONGEST_HEADING));
    List<Token> tokens = Token.split(opening, rules.language());
    Match<Section> heading = tokens.isEmpty() ? null : rules.headings().matchAt(tokens, 0);
    return heading != null && heading.value() == Section.IMPRESSION;
  }

  /** Checks a report by itself: the exam and the patient's sex are read from its text. */
  public List<Warning> check(String text) {
    return check(text, Study.UNKNOWN);
  }

  /** The warnings, in the order of the words that they cite first. */
  public List<Warning> check(String text, Study study) {
    return SpokenReport.of(text, formatter)
        .map(
            spoken -> warnings(spoken.written(), study).stream().map(spoken::citingSpeech).toList())
        .orElseGet(() -> warnings(text, study));
  }

  private List<Warning> warnings(String text, Study study) {
    Reading report = ReportReader.read(text, study, rules);
    List<Warning> warnings = new ArrayList<>();
    for (Check check : checks) {
      warnings.addAll(check.warnings(report));
    }
    warnings.sort(Comparator.comparingInt(warning -> warning.citations().get(0).start()));
    return List.copyOf(warnings);
  }
}
