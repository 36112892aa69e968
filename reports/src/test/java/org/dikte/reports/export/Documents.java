package org.dikte.reports.export;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;

/** Reports about nobody. */
final class Documents {
  static final Patient PATIENT =
      new Patient("P-1", "Işıkğöz", "Deneme", Optional.of(LocalDate.of(1961, 4, 2)), "F");
  static final Exam EXAM =
      new Exam(
          "A-77",
          "CTCH",
          "CT chest",
          "Cough & fever",
          "Referrer One",
          Optional.of(LocalDate.of(2026, 3, 2)));
  static final Signature SIGNATURE =
      new Signature("reader", "Reader One", OffsetDateTime.parse("2026-03-03T14:05+03:00"));
  static final Addendum ADDENDUM =
      new Addendum(
          "The nodule is on the left.",
          new Signature("second", "Reader Two", OffsetDateTime.parse("2026-03-04T08:00Z")));
  static final String TEXT =
      "FINDINGS: A nodule of ≤ 6 mm. İnce çizgi, ığdır şölen.\n\nIMPRESSION:\n1. Follow up.";
  static final String HOSTILE =
      "a|b^c~d&e \\.br\\ \\X0D\\ \\H\\ \\\r\nMSH|^~\\&|x\u001c\r\u000b<script>1 < 2</script>\0\ud800";

  private Documents() {}

  static ReportDocument of(Status status, String text, Addendum... addenda) {
    Optional<Signature> signature =
        status == Status.DRAFT ? Optional.empty() : Optional.of(SIGNATURE);
    return new ReportDocument("12", "en", PATIENT, EXAM, status, text, signature, List.of(addenda));
  }

  static ReportDocument turkish(String text) {
    return new ReportDocument(
        "12", "tr", PATIENT, EXAM, Status.FINAL, text, Optional.of(SIGNATURE), List.of(ADDENDUM));
  }

  /** One with nothing but a patient id and a signature. */
  static ReportDocument bare(String patientId) {
    return new ReportDocument(
        "12",
        "en",
        new Patient(patientId, "", "", Optional.empty(), ""),
        new Exam("", "", "", "", "", Optional.empty()),
        Status.FINAL,
        "",
        Optional.of(SIGNATURE),
        List.of());
  }

  /** Every status, both languages, and the least and the worst that a report can hold. */
  static List<ReportDocument> signed() {
    return List.of(
        of(Status.PRELIMINARY, TEXT),
        of(Status.FINAL, TEXT),
        of(Status.FINAL, HOSTILE, ADDENDUM),
        turkish(TEXT),
        bare("P-1"));
  }
}
