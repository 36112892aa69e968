package org.dikte.server.learning;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.dikte.server.http.Json;
import org.dikte.server.speakers.Profiles;
import org.dikte.server.store.Database;

/** The final reports that have yet to be learned from. It outlasts a restart. */
record Backlog(Database database, Clock clock) {
  /** A report waits so long for others, since a run on several can check itself. */
  private static final Duration GATHERING = Duration.ofMinutes(10);

  private static final int REPORTS_A_RUN = 20;

  void add(Profiles.Owner owner, String reportId) {
    database.update(
        "INSERT INTO learning_queue VALUES (?, ?, ?, ?)",
        reportId,
        owner.userId(),
        owner.language(),
        clock.instant().plus(GATHERING));
  }

  /** The profile whose reports have waited longest, if they were due before a time. */
  Optional<Profiles.Owner> next(Instant dueBy) {
    return database.first(
        "SELECT user_id, language FROM learning_queue WHERE due_at <= ? ORDER BY due_at LIMIT 1",
        row -> new Profiles.Owner(row.getLong(1), row.getString(2)),
        dueBy);
  }

  List<String> batch(Profiles.Owner owner) {
    return database.list(
        "SELECT report_id FROM learning_queue WHERE user_id = ? AND language = ? ORDER BY rowid LIMIT ?",
        row -> row.getString(1),
        owner.userId(),
        owner.language(),
        REPORTS_A_RUN);
  }

  long count(Profiles.Owner owner) {
    String sql = "SELECT count(*) FROM learning_queue WHERE user_id = ? AND language = ?";
    return database.number(sql, owner.userId(), owner.language());
  }

  long total() {
    return database.number("SELECT count(*) FROM learning_queue");
  }

  /** Makes a profile's reports overdue. */
  void hurry(Profiles.Owner owner) {
    String sql = "UPDATE learning_queue SET due_at = 0 WHERE user_id = ? AND language = ?";
    database.update(sql, owner.userId(), owner.language());
  }

  void remove(List<String> reportIds) {
    String sql = "DELETE FROM learning_queue WHERE report_id IN (SELECT value FROM json_each(?))";
    database.update(sql, Json.write(reportIds));
  }

  void clear(Profiles.Owner owner) {
    String sql = "DELETE FROM learning_queue WHERE user_id = ? AND language = ?";
    database.update(sql, owner.userId(), owner.language());
  }
}
