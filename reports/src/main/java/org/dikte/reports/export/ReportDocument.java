package org.dikte.reports.export;

import java.util.List;
import java.util.Optional;

/**
 * All that an export says.
 *
 * @param language the code of the language for labels; English stands in for one without any
 * @param signature empty for a draft
 * @param addenda oldest first
 */
public record ReportDocument(
    String id,
    String language,
    Patient patient,
    Exam exam,
    Status status,
    String text,
    Optional<Signature> signature,
    List<Addendum> addenda) {
  public ReportDocument {
    if (status != Status.DRAFT && signature.isEmpty()) {
      throw new IllegalArgumentException("a preliminary or final report needs a signature");
    }
    id = Printable.line(id);
    text = Printable.text(text);
    addenda = List.copyOf(addenda);
  }

  /** The signature of the last addendum, or else of the report. */
  Optional<Signature> latestSignature() {
    return addenda.isEmpty() ? signature : Optional.of(addenda.get(addenda.size() - 1).signature());
  }
}
