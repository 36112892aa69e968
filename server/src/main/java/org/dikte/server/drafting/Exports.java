package org.dikte.server.drafting;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.dikte.reports.export.Addendum;
import org.dikte.reports.export.Patient;
import org.dikte.reports.export.ReportDocument;
import org.dikte.reports.export.Signature;
import org.dikte.server.accounts.User;

/**
 * Puts a stored report into the form that the export formats take.
 *
 * @param zone in which signatures are timed
 */
public record Exports(Reports reports, ZoneId zone) {
  /** A report with its signed addenda. For an addendum, that is the report which it adds to. */
  public ReportDocument document(User user, StoredReport named) {
    StoredReport report =
        reports.get(user, Objects.requireNonNullElse(named.addendumTo(), named.id()));
    List<Addendum> addenda = new ArrayList<>();
    for (String id : report.addenda()) {
      StoredReport addendum = reports.get(user, id);
      signature(user, addendum)
          .ifPresent(signed -> addenda.add(new Addendum(addendum.document().text(), signed)));
    }
    Exam exam = report.exam();
    return new ReportDocument(
        report.id(),
        report.language(),
        patient(exam),
        new org.dikte.reports.export.Exam(
            exam.accession(),
            exam.code(),
            exam.description(),
            exam.indication(),
            exam.referrer(),
            performed(exam)),
        org.dikte.reports.export.Status.valueOf(report.status().name()),
        report.document().text(),
        signature(user, report),
        addenda);
  }

  /** The time of the exam if it is in ISO 8601. Without an offset it is in this server's zone. */
  private Optional<Temporal> performed(Exam exam) {
    String time = exam.performedAt();
    try {
      return Optional.of(
          time.contains("T")
              ? ZonedDateTime.parse(time, DateTimeFormatter.ISO_DATE_TIME.withZone(zone))
                  .toOffsetDateTime()
              : LocalDate.parse(time));
    } catch (DateTimeParseException notATime) {
      return Optional.empty();
    }
  }

  private Optional<Signature> signature(User user, StoredReport report) {
    if (report.signedAt() == null || report.signedBy() == null) {
      return Optional.empty();
    }
    OffsetDateTime time = OffsetDateTime.ofInstant(report.signedAt(), zone);
    return Optional.of(new Signature(user.name(), report.signedBy(), time));
  }

  /**
   * A name that is not marked as HL7 does it is not taken apart, since any guess could be wrong.
   */
  private static Patient patient(Exam exam) {
    String name = exam.patientName();
    return new Patient(
        exam.patientId(),
        StringUtils.substringBefore(name, '^'),
        StringUtils.substringAfter(name, '^').replace('^', ' '),
        Optional.of(exam.birthDate()).filter(date -> !date.isEmpty()).map(LocalDate::parse),
        exam.sex());
  }
}
