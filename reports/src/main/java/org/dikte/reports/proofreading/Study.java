package org.dikte.reports.proofreading;

import java.util.List;

/**
 * What is known of a study before its report is read. Any part may be empty.
 *
 * @param exam its description, such as "CT chest with contrast"
 * @param priorReport the text of the patient's last report
 * @param findings labels such as an image classifier gives: "cardiomegaly", "pleural effusion"
 */
public record Study(String exam, String priorReport, List<String> findings) {
  public static final Study NONE = new Study("", "", List.of());

  public Study {
    findings = List.copyOf(findings);
  }

  /** This, with the parts that it lacks taken from another. */
  public Study or(Study other) {
    return new Study(
        exam.isEmpty() ? other.exam : exam,
        priorReport.isEmpty() ? other.priorReport : priorReport,
        findings.isEmpty() ? other.findings : findings);
  }

  /** All parts as one text. */
  public String text() {
    return String.join("\n", exam, priorReport, String.join("\n", findings));
  }
}
