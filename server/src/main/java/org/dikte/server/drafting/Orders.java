package org.dikte.server.drafting;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.dikte.server.accounts.User;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.store.Database;

/**
 * The department's worklist, which all users share. An accession never moves to another patient.
 */
public final class Orders {
  private static final String WHOLE =
      """
      SELECT *, (SELECT json_group_array(json_object('name', display_name, 'status', status))
                 FROM reports JOIN users ON users.id = user_id
                 WHERE reports.accession = orders.accession AND addendum_to IS NULL) AS reporters""";
  private static final String WAITING =
      " FROM orders WHERE NOT cancelled AND NOT reported AND " + Search.MATCHES;

  private final Database database;
  private final Reports reports;
  private final Clock clock;

  /** An exam that is to be reported. */
  public record Order(Exam exam, boolean cancelled, Instant receivedAt, List<Author> reportedBy) {}

  /** Someone who has a report of an order's accession. */
  public record Author(String name, Status status) {}

  /** One page of those that a search found. */
  public record Found(long total, List<Order> orders) {}

  public Orders(Database database, Reports reports, Clock clock) {
    this.database = database;
    this.reports = reports;
    this.clock = clock;
  }

  /** Adds an order, or updates the details of one. One that was cancelled is in force again. */
  public Order put(Exam exam) {
    if (exam.accession().isEmpty() || exam.patientId().isEmpty()) {
      throw Refusal.invalid("An order needs \"accession\" and \"patientId\".");
    }
    return database.transaction(
        () -> {
          requirePatient(exam);
          database.update(
              """
              INSERT INTO orders (accession, exam, search, received_at) VALUES (?, ?, ?, ?)
              ON CONFLICT DO UPDATE SET exam = excluded.exam, search = excluded.search, cancelled = 0""",
              exam.accession(),
              Json.write(exam),
              Search.fold(exam.searched()),
              clock.instant());
          reports.refresh(exam);
          noteIfReported(exam.accession());
          return find(exam.accession()).orElseThrow();
        });
  }

  /** Returns whether there was such an order. */
  public boolean cancel(String accession) {
    return database.update("UPDATE orders SET cancelled = 1 WHERE accession = ?", accession.strip())
        > 0;
  }

  public Optional<Order> find(String accession) {
    return database.first(
        WHOLE + " FROM orders WHERE accession = ?", Orders::read, accession.strip());
  }

  /** The names of the other users who have signed a final report of an order. */
  public List<String> otherSigners(User user, String accession) {
    return database.list(
        """
        SELECT DISTINCT signed_by FROM reports JOIN orders USING (accession)
        WHERE accession = ? AND status = 'final' AND user_id <> ?""",
        row -> row.getString(1),
        accession,
        user.id());
  }

  /** The orders that have no final report, oldest first. */
  public Found waiting(Search search) {
    return new Found(
        database.number("SELECT count(*)" + WAITING, search.terms()),
        database.list(
            WHOLE + WAITING + " ORDER BY received_at, rowid LIMIT ? OFFSET ?",
            Orders::read,
            search.terms(),
            search.limit(),
            search.offset()));
  }

  /**
   * The user's report of an accession, or else a new draft from its order.
   *
   * @param patientId whom the caller takes the patient to be, or empty
   */
  public StoredReport open(User user, String accession, String patientId, String language) {
    if (accession.isBlank()) {
      throw Refusal.invalid("\"accession\" is empty.");
    }
    return database.transaction(
        () -> {
          StoredReport report =
              reports
                  .ofAccession(user, accession.strip())
                  .orElseGet(() -> reports.createOrdered(user, language, inForce(accession)));
          requirePatient(report.exam());
          if (!patientId.isBlank() && !patientId.strip().equals(report.exam().patientId())) {
            throw mismatch();
          }
          return report;
        });
  }

  /** Refuses an exam whose accession was ordered for another patient. */
  void requirePatient(Exam exam) {
    Optional<Order> order = find(exam.accession());
    if (order.isPresent() && !order.get().exam().patientId().equals(exam.patientId())) {
      throw mismatch();
    }
  }

  /** Takes an order off the worklist if it has a final report, for its own patient. */
  void noteIfReported(String accession) {
    database.update(
        """
        UPDATE orders SET reported = 1 WHERE accession = ? AND EXISTS (
          SELECT 1 FROM reports WHERE reports.accession = orders.accession AND status = 'final'
          AND reports.exam ->> 'patientId' = orders.exam ->> 'patientId')""",
        accession);
  }

  private Exam inForce(String accession) {
    Order order =
        find(accession)
            .orElseThrow(
                () -> new Refusal(404, "not-found", "No order has this accession number."));
    if (order.cancelled()) {
      throw Refusal.conflict("order-cancelled", "The order of this accession was cancelled.");
    }
    return order.exam();
  }

  private static Refusal mismatch() {
    return Refusal.conflict(
        "patient-mismatch", "This accession number belongs to another patient ID; check both.");
  }

  private static Order read(ResultSet row) throws SQLException {
    return new Order(
        Json.parse(row.getString("exam"), Exam.class),
        row.getBoolean("cancelled"),
        Database.instant(row, "received_at"),
        List.of(Json.parse(row.getString("reporters"), Author[].class)));
  }
}
