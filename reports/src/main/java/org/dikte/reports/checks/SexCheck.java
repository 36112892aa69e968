package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.List;
import org.dikte.reports.checks.Phrases.Match;

/**
 * Finds the organs, or the patient, of one sex in the report of another. Where the sex is not
 * known, it finds the two sexes in one report.
 */
final class SexCheck implements Check {
  private final Messages messages;
  private final Words female;
  private final Words male;
  private final Phrases<String> exceptions;
  private final Phrases<String> lookalikes;

  /** The words for a patient of one sex, and for the organs that only such a patient has. */
  private record Words(Phrases<String> patient, Phrases<String> afterAge, Phrases<String> organs) {
    static Words of(RuleFiles files, String sex) {
      return new Words(
          files.phrases(sex + " patient"),
          files.phrases(sex + " after an age"),
          files.phrases(sex + " organ"));
    }

    /** A letter counts only after the number with which a history starts, as in "67M". */
    List<Match<String>> patientIn(Sentence sentence) {
      List<Token> tokens = sentence.tokens();
      boolean aged = sentence.section() == Section.HISTORY && tokens.get(0).isNumber();
      Match<String> letter = aged ? afterAge.matchAt(tokens, 1) : null;
      return letter == null ? patient.findIn(tokens) : List.of(new Match<>(0, letter.to(), ""));
    }
  }

  SexCheck(Rules rules) {
    messages = rules.messages();
    female = Words.of(rules.files(), "female");
    male = Words.of(rules.files(), "male");
    exceptions = rules.files().phrases("either sex");
    lookalikes = rules.files().phrases("no organ of sex");
  }

  @Override
  public List<Warning> warnings(Reading report) {
    if (report.sentences().stream().anyMatch(s -> !exceptions.findIn(s.tokens()).isEmpty())) {
      return List.of();
    }
    List<Citation> ofFemale = find(report, female);
    List<Citation> ofMale = find(report, male);
    return switch (report.study().sex()) {
      case FEMALE -> misfits(Message.PATIENT_IS_FEMALE, ofMale);
      case MALE -> misfits(Message.PATIENT_IS_MALE, ofFemale);
      case UNKNOWN ->
          ofFemale.isEmpty() || ofMale.isEmpty()
              ? List.of()
              : List.of(messages.warn(Message.BOTH_SEXES, ofFemale.get(0), ofMale.get(0)));
    };
  }

  private List<Warning> misfits(Message message, List<Citation> citations) {
    return citations.isEmpty()
        ? List.of()
        : List.of(messages.warn(message, citations, List.of(citations.get(0).text())));
  }

  /**
   * Only the first word for a patient counts, and no organ of a history, which may be a parent's.
   */
  private List<Citation> find(Reading report, Words words) {
    List<Citation> found = new ArrayList<>();
    boolean patientIsNamed = false;
    for (Sentence sentence : report.sentences()) {
      List<Token> tokens = sentence.tokens();
      if (!patientIsNamed) {
        words.patientIn(sentence).forEach(match -> found.add(cite(report, tokens, match)));
        patientIsNamed =
            !female.patientIn(sentence).isEmpty() || !male.patientIn(sentence).isEmpty();
      }
      if (sentence.section() != Section.HISTORY && sentence.section() != Section.OTHER) {
        List<Match<String>> others = lookalikes.findIn(tokens);
        for (Match<String> organ : words.organs().findIn(tokens)) {
          if (others.stream().noneMatch(o -> o.from() <= organ.from() && organ.from() < o.to())) {
            found.add(cite(report, tokens, organ));
          }
        }
      }
    }
    return found;
  }

  private static Citation cite(Reading report, List<Token> tokens, Match<String> match) {
    return report.cite(tokens.get(match.from()), tokens.get(match.to() - 1));
  }
}
