package org.dikte.server.accounts;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.dikte.server.store.Database;

/** The record of who did what. It holds no report text, and the database lets it only grow. */
public record Audit(Database database, Clock clock) {
  /**
   * One deed.
   *
   * @param report the id of the report, or empty
   * @param accession that of the report at the time, or empty
   */
  public record Entry(
      long id,
      Instant at,
      String user,
      String action,
      String report,
      String accession,
      String detail) {}

  public void record(User user, String action) {
    record(user, action, "", "");
  }

  public void record(User user, String action, String reportId, String detail) {
    database.update(
        """
        INSERT INTO audit (at, user, action, report_id, accession, detail)
        VALUES (?, ?, ?, ?, coalesce((SELECT accession FROM reports WHERE id = ?), ''), ?)""",
        clock.instant(),
        user.name(),
        action,
        reportId,
        reportId,
        detail);
  }

  /** Gives each entry from a time on, oldest first, in constant memory. */
  public void forEach(Instant since, Consumer<Entry> action) {
    String sql = "SELECT * FROM audit WHERE id > ? AND at >= ? ORDER BY id LIMIT 1000";
    List<Entry> batch = database.list(sql, Audit::read, 0, since);
    while (!batch.isEmpty()) {
      batch.forEach(action);
      batch = database.list(sql, Audit::read, batch.get(batch.size() - 1).id(), since);
    }
  }

  private static Entry read(ResultSet row) throws SQLException {
    return new Entry(
        row.getLong("id"),
        Database.instant(row, "at"),
        row.getString("user"),
        row.getString("action"),
        row.getString("report_id"),
        row.getString("accession"),
        row.getString("detail"));
  }
}
