package org.dikte.server.hl7;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.dikte.reports.export.Envelope;
import org.dikte.reports.export.Hl7Result;
import org.dikte.reports.export.ReportDocument;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.store.Database;

/** The results that are to go out, and what became of the others. It outlasts a restart. */
record Outbox(Workstation workstation) {
  private static final int MAX_ERROR_LENGTH = 500;

  enum State {
    WAITING("waiting"),
    DELIVERED("delivered"),
    REJECTED("rejected");

    final String id;

    State(String id) {
      this.id = id;
    }
  }

  /** A message that waits. */
  record Letter(
      long id, String reportId, long userId, String controlId, int attempts, String message) {}

  /** A message as its report's author sees it. */
  record Entry(long id, String state, int attempts, String error, Instant updatedAt) {}

  /** Queues a signed report, or the one that an addendum adds to, as it is now. */
  void add(User user, StoredReport report) {
    ReportDocument document = workstation.exports().document(user, report);
    Envelope envelope = envelope(report);
    String message = "";
    String error = "";
    try {
      message = Hl7Result.encode(document, envelope);
    } catch (IllegalArgumentException unfit) {
      error = String.valueOf(unfit.getMessage());
    }
    workstation
        .database()
        .update(
            """
            INSERT INTO deliveries (report_id, user_id, control_id, state, error, updated_at, message)
            VALUES (?, ?, ?, ?, ?, ?, ?)""",
            document.id(),
            user.id(),
            envelope.controlId(),
            (message.isEmpty() ? State.REJECTED : State.WAITING).id,
            error,
            workstation.clock().instant(),
            message);
  }

  /**
   * The message to try next. Those of one report keep their order, so that a preliminary result
   * never replaces a final one. One that keeps failing does not hold up other reports.
   */
  Optional<Letter> next() {
    String sql =
        """
        SELECT id, report_id, user_id, control_id, attempts, message FROM deliveries
        WHERE id IN (SELECT min(id) FROM deliveries WHERE state = 'waiting' GROUP BY report_id)
        ORDER BY attempts, id LIMIT 1""";
    Database database = workstation.database();
    // As a transaction, it waits for the signing that may have just announced a message.
    return database.transaction(
        () ->
            database.first(
                sql,
                row ->
                    new Letter(
                        row.getLong(1),
                        row.getString(2),
                        row.getLong(3),
                        row.getString(4),
                        row.getInt(5),
                        row.getString(6))));
  }

  /** Notes one attempt. */
  void record(Letter letter, State state, String error) {
    User author = workstation.accounts().byId(letter.userId());
    workstation
        .database()
        .atomically(
            () -> {
              workstation
                  .database()
                  .update(
                      """
                      UPDATE deliveries SET state = ?, attempts = attempts + 1, error = ?,
                      updated_at = ?, message = ? WHERE id = ?""",
                      state.id,
                      StringUtils.abbreviate(error, MAX_ERROR_LENGTH),
                      workstation.clock().instant(),
                      state == State.WAITING ? letter.message() : "",
                      letter.id());
              if (state != State.WAITING) {
                String detail = "mllp " + letter.controlId() + " " + state.id;
                workstation.audit().record(author, "export", letter.reportId(), detail);
              }
            });
  }

  /** The messages of a report and its addenda, latest first. */
  List<Entry> of(StoredReport report) {
    return workstation
        .database()
        .list(
            "SELECT * FROM deliveries WHERE report_id = ? ORDER BY id DESC",
            row ->
                new Entry(
                    row.getLong("id"),
                    row.getString("state"),
                    row.getInt("attempts"),
                    row.getString("error"),
                    Database.instant(row, "updated_at")),
            Objects.requireNonNullElse(report.addendumTo(), report.id()));
  }

  long count(State state) {
    return workstation
        .database()
        .number("SELECT count(*) FROM deliveries WHERE state = ?", state.id);
  }

  private Envelope envelope(StoredReport report) {
    String placer = report.exam().placerOrder();
    Envelope fresh = Envelope.fresh();
    return workstation
        .database()
        .first(
            "SELECT application, facility, patient_authority FROM hl7_orders WHERE accession = ?",
            row -> fresh.answering(row.getString(1), row.getString(2), placer, row.getString(3)),
            report.exam().accession())
        .orElse(fresh.answering("", "", placer, ""));
  }
}
