package org.dikte.server.drafting;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.dikte.server.accounts.Audit;
import org.dikte.server.accounts.User;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.store.Database;

/** Signs reports. The new status, the signed version and the audit entry are one transaction. */
public final class Signing {
  private final Database database;
  private final Reports reports;
  private final Orders orders;
  private final Audit audit;
  private final Review review;
  private final List<BiConsumer<User, StoredReport>> listeners = new CopyOnWriteArrayList<>();

  /** What was signed once. It never changes. */
  public record Version(
      int revision, Status status, Instant signedAt, String signedBy, Exam exam, String text) {}

  /** Finds what a user must have seen before they sign a text. */
  @FunctionalInterface
  public interface Review {
    List<?> of(User user, String language, Exam exam, String text);
  }

  public Signing(Database database, Reports reports, Orders orders, Audit audit, Review review) {
    this.review = review;
    this.database = database;
    this.reports = reports;
    this.orders = orders;
    this.audit = audit;
  }

  /** Adds work to the transaction of each signing. If it throws, the report is not signed. */
  public void onSigned(BiConsumer<User, StoredReport> listener) {
    listeners.add(listener);
  }

  /**
   * Signs the revision that the user has read.
   *
   * @param acknowledged whether the user has seen the findings of the review, and signs all the
   *     same
   */
  public StoredReport sign(
      User user, String id, int revision, Status status, boolean acknowledged) {
    StoredReport draft = reports.editable(user, id);
    Reports.requireRevision(draft, revision);
    if (status == Status.DRAFT || (draft.addendumTo() != null && status != Status.FINAL)) {
      throw Refusal.invalid(
          "A report is signed as preliminary or final, and an addendum as final.");
    }
    Document document = completed(draft.document());
    Exam exam = examToSign(draft);
    List<?> findings = review.of(user, draft.language(), exam, draft.document().text());
    if (!findings.isEmpty() && !acknowledged) {
      throw new Refusal(
              422, "check-findings", "Read the findings, then mend the report or acknowledge them.")
          .with("findings", findings);
    }
    String despite = findings.isEmpty() ? "" : ", with findings acknowledged: " + findings.size();
    return database.transaction(
        () -> {
          StoredReport present = reports.editable(user, id);
          Reports.requireRevision(present, revision);
          if (present.status() == status) {
            return present;
          }
          reports.writeContent(id, examToSign(present), document);
          reports.advance(id, status, user.displayName());
          StoredReport signed = reports.get(user, id);
          keepVersion(signed);
          orders.noteIfReported(signed.exam().accession());
          audit.record(
              user, "sign", id, status.id() + " at revision " + signed.revision() + despite);
          listeners.forEach(listener -> listener.accept(user, signed));
          return signed;
        });
  }

  /** Each signing of a report, oldest first. */
  public List<Version> versions(User user, String id) {
    return database.list(
        "SELECT * FROM versions WHERE report_id = ? ORDER BY revision",
        row ->
            new Version(
                row.getInt("revision"),
                Status.of(row.getString("status")),
                Database.instant(row, "signed_at"),
                row.getString("signed_by"),
                Json.parse(row.getString("exam"), Exam.class),
                row.getString("text")),
        reports.get(user, id).id());
  }

  /** The document as it is signed. */
  private static Document completed(Document draft) {
    List<String> unfilled = draft.unfilledFields();
    if (!unfilled.isEmpty()) {
      throw new Refusal(422, "unfilled-fields", "Fill in: " + String.join(", ", unfilled) + ".")
          .with("fields", unfilled);
    }
    Document completed = draft.withoutBlanks();
    if (completed.text().isBlank()) {
      throw new Refusal(422, "empty-report", "An empty report cannot be signed.");
    }
    return completed;
  }

  /**
   * Checks the exam against its order, which may have changed since a preliminary signature. An
   * addendum is let through, since it may be what says that the patient was wrong.
   */
  private Exam examToSign(StoredReport report) {
    Optional<Orders.Order> order = orders.find(report.exam().accession());
    if (order.isEmpty() || report.addendumTo() != null) {
      return report.exam();
    }
    orders.requirePatient(report.exam());

    return report.ordered() ? order.get().exam() : report.exam();
  }

  private void keepVersion(StoredReport signed) {
    database.update(
        "INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?)",
        signed.id(),
        signed.revision(),
        signed.status().id(),
        signed.signedAt(),
        signed.signedBy(),
        Json.write(signed.exam()),
        signed.document().text());
  }
}
