package org.dikte.reports.export;

/**
 * The study that a report describes. An empty string is unknown.
 *
 * @param code the site's own code for the procedure
 * @param referrer the name of the person who ordered it
 */
public record Exam(
    String accession, String code, String description, String indication, String referrer) {
  public Exam {
    accession = Printable.line(accession);
    code = Printable.line(code);
    description = Printable.line(description);
    indication = Printable.line(indication);
    referrer = Printable.line(referrer);
  }
}
