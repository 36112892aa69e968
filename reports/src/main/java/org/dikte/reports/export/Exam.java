package org.dikte.reports.export;

import java.time.temporal.Temporal;
import java.util.Optional;

/**
 * The study that a report describes. An empty string is unknown.
 *
 * @param code the site's own code for the procedure
 * @param referrer the name of the person who ordered it
 * @param performed a {@code LocalDate} or an {@code OffsetDateTime}
 */
public record Exam(
    String accession,
    String code,
    String description,
    String indication,
    String referrer,
    Optional<Temporal> performed) {
  public Exam {
    accession = Printable.line(accession);
    code = Printable.line(code);
    description = Printable.line(description);
    indication = Printable.line(indication);
    referrer = Printable.line(referrer);
  }
}
