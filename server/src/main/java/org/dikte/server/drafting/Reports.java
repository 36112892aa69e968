package org.dikte.server.drafting;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.dikte.server.accounts.Audit;
import org.dikte.server.accounts.User;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.store.Database;
import org.dikte.server.store.Randoms;
import org.jspecify.annotations.Nullable;

/**
 * Each user's reports. A change names the revision that it was made on, and is refused if the
 * report has moved on, so two editors never overwrite each other.
 */
public final class Reports {
  private static final int EXCERPT_CODE_POINTS = 160;
  private static final String WHOLE =
      """
      SELECT *, (SELECT json_group_array(id ORDER BY created_at, rowid) FROM reports addendum
                 WHERE addendum.addendum_to = report.id) AS addenda
      FROM reports report WHERE user_id = ? AND\s""";

  private static final String SUMMARY =
      """
      SELECT id, revision, status, language, addendum_to, ordered, created_at, updated_at,
          signed_at, exam, excerpt""";

  private final Database database;
  private final Clock clock;

  /** A report in a list. */
  public record Summary(
      String id,
      int revision,
      Status status,
      String language,
      @Nullable String addendumTo,
      boolean ordered,
      Instant createdAt,
      Instant updatedAt,
      @Nullable Instant signedAt,
      Exam exam,
      String excerpt) {}

  /** One page of those that a search found. */
  public record Found(long total, List<Summary> reports) {}

  public Reports(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  /** Refuses an id that is not of this user's reports as not found. */
  public StoredReport get(User user, String id) {
    return database
        .first(WHOLE + "id = ?", Reports::read, user.id(), id)
        .orElseThrow(Refusal::notFound);
  }

  /** Refuses as {@link #editable} does, but otherwise does not read the report. */
  public void requireEditable(User user, String id) {
    String sql = "SELECT count(*) FROM reports WHERE user_id = ? AND id = ? AND status <> 'final'";
    if (database.number(sql, user.id(), id) == 0) {
      editable(user, id);
    }
  }

  /** The same as {@link #get}, but it also refuses a final report. */
  public StoredReport editable(User user, String id) {
    StoredReport report = get(user, id);
    if (report.status() == Status.FINAL) {
      throw Refusal.conflict("already-final", "A final report never changes; add an addendum.")
          .with("report", report);
    }
    return report;
  }

  /** The user's latest report of an accession, addenda aside. */
  Optional<StoredReport> ofAccession(User user, String accession) {
    String sql = WHOLE + "accession = ? AND addendum_to IS NULL ORDER BY updated_at DESC LIMIT 1";
    return database.first(sql, Reports::read, user.id(), accession);
  }

  public Found find(User user, Optional<Status> status, Search search) {
    String from = " FROM reports WHERE user_id = ? AND status LIKE ? AND " + Search.MATCHES;
    String wanted = status.map(Status::id).orElse("%");
    return new Found(
        database.number("SELECT count(*)" + from, user.id(), wanted, search.terms()),
        database.list(
            SUMMARY + from + " ORDER BY updated_at DESC, rowid DESC LIMIT ? OFFSET ?",
            Reports::readSummary,
            user.id(),
            wanted,
            search.terms(),
            search.limit(),
            search.offset()));
  }

  /** Makes a draft whose exam was typed. */
  public StoredReport create(User user, String language, Exam exam, Document document) {
    return insert(user, language, exam, document, false, null);
  }

  StoredReport createOrdered(User user, String language, Exam exam) {
    return insert(user, language, exam, Document.EMPTY, true, null);
  }

  /** The unsigned addendum of a final report, which is made if there is none. */
  public StoredReport addendum(User user, String id) {
    return database.transaction(
        () -> {
          StoredReport named = get(user, id);
          StoredReport original =
              named.addendumTo() == null ? named : get(user, named.addendumTo());
          if (original.status() != Status.FINAL) {
            throw Refusal.conflict(
                "not-final", "Only a final report gets an addendum; edit this one.");
          }
          return database
              .first(
                  WHOLE + "addendum_to = ? AND status <> 'final'",
                  Reports::read,
                  user.id(),
                  original.id())
              .orElseGet(
                  () ->
                      insert(
                          user,
                          original.language(),
                          original.exam(),
                          Document.EMPTY,
                          original.ordered(),
                          original.id()));
        });
  }

  /** Saves what is given as a draft, and keeps the rest. Saving what is there changes nothing. */
  public StoredReport save(
      User user, String id, int revision, Optional<Exam> exam, Optional<Document> document) {
    return database.transaction(
        () -> {
          StoredReport old = editable(user, id);
          Exam nextExam = exam.map(typed -> permitted(old, typed)).orElse(old.exam());
          Document nextDocument = document.orElse(old.document());
          if (nextExam.equals(old.exam()) && nextDocument.equals(old.document())) {
            return old;
          }
          requireRevision(old, revision);
          writeContent(id, nextExam, nextDocument);
          advance(id, Status.DRAFT, null);
          return get(user, id);
        });
  }

  /** Deletes a draft that was never signed. */
  public void delete(User user, String id, int revision) {
    database.atomically(
        () -> {
          StoredReport report = editable(user, id);
          requireRevision(report, revision);
          if (wasSigned(report)) {
            throw Refusal.conflict("was-signed", "A report that was signed cannot be deleted.");
          }
          new Audit(database, clock).record(user, "draft-deleted", id, "");
          database.update("DELETE FROM reports WHERE id = ?", id);
        });
  }

  /** Gives the drafts of an order its new details. Their revisions stay, as no one edits these. */
  void refresh(Exam order) {
    String sql =
        """
        SELECT id, document FROM reports
        WHERE accession = ? AND ordered AND status = 'draft' AND addendum_to IS NULL""";
    database
        .list(sql, row -> Map.entry(row.getString("id"), document(row)), order.accession())
        .forEach(draft -> writeContent(draft.getKey(), order, draft.getValue()));
  }

  static void requireRevision(StoredReport report, int revision) {
    if (report.revision() != revision) {
      throw Refusal.conflict(
              "stale-revision", "The report was changed elsewhere, so this change was not made.")
          .with("report", report);
    }
  }

  void writeContent(String id, Exam exam, Document document) {
    String line = StringUtils.normalizeSpace(document.text());
    int shown = Math.min(EXCERPT_CODE_POINTS, line.codePointCount(0, line.length()));
    database.update(
        "UPDATE reports SET accession = ?, exam = ?, excerpt = ?, search = ?, document = ? WHERE id = ?",
        exam.accession(),
        Json.write(exam),
        line.substring(0, line.offsetByCodePoints(0, shown)),
        Search.fold(exam.searched() + "\n" + document.text()),
        Json.write(document),
        id);
  }

  /** Moves to the next revision. A draft has no signer. */
  void advance(String id, Status status, @Nullable String signer) {
    Instant now = clock.instant();
    database.update(
        """
        UPDATE reports SET revision = revision + 1, status = ?, updated_at = ?, signed_at = ?, signed_by = ?
        WHERE id = ?""",
        status.id(),
        now,
        signer == null ? null : now,
        signer,
        id);
  }

  /** The exam that a report gets when an editor sends this one. */
  private Exam permitted(StoredReport report, Exam typed) {
    boolean given = report.ordered() || report.addendumTo() != null;
    if (!typed.namesTheSameStudy(report.exam()) && (given || leavesSignedPatient(report, typed))) {
      throw Refusal.conflict(
          "exam-locked",
          "This report cannot move to another patient or accession; start a new one.");
    }
    return given ? report.exam() : typed;
  }

  /** After a preliminary signature, an identifier that was missing may still be filled in. */
  private boolean leavesSignedPatient(StoredReport report, Exam typed) {
    String sql =
        """
        SELECT count(*) FROM versions WHERE report_id = ?
        AND (exam ->> 'accession' NOT IN ('', ?) OR exam ->> 'patientId' NOT IN ('', ?))""";
    return database.number(sql, report.id(), typed.accession(), typed.patientId()) > 0;
  }

  private boolean wasSigned(StoredReport report) {
    return database.number("SELECT count(*) FROM versions WHERE report_id = ?", report.id()) > 0;
  }

  private StoredReport insert(
      User user,
      String language,
      Exam exam,
      Document document,
      boolean ordered,
      @Nullable String original) {
    String id = Randoms.id();
    Instant now = clock.instant();
    String sql =
        """
        INSERT INTO reports (id, user_id, revision, status, language, addendum_to, ordered, created_at,
                             updated_at, accession, exam, excerpt, search, document)
        VALUES (?, ?, 1, 'draft', ?, ?, ?, ?, ?, '', '', '', '', '')""";
    return database.transaction(
        () -> {
          database.update(sql, id, user.id(), language, original, ordered, now, now);
          writeContent(id, exam, document);
          return get(user, id);
        });
  }

  private static StoredReport read(ResultSet row) throws SQLException {
    Summary head = readSummary(row);
    return new StoredReport(
        head.id(),
        head.revision(),
        head.status(),
        head.language(),
        head.addendumTo(),
        List.of(Json.parse(row.getString("addenda"), String[].class)),
        head.ordered(),
        head.createdAt(),
        head.updatedAt(),
        head.signedAt(),
        row.getString("signed_by"),
        head.exam(),
        document(row));
  }

  private static Summary readSummary(ResultSet row) throws SQLException {
    return new Summary(
        row.getString("id"),
        row.getInt("revision"),
        Status.of(row.getString("status")),
        row.getString("language"),
        row.getString("addendum_to"),
        row.getBoolean("ordered"),
        Database.instant(row, "created_at"),
        Database.instant(row, "updated_at"),
        row.getObject("signed_at") == null ? null : Database.instant(row, "signed_at"),
        Json.parse(row.getString("exam"), Exam.class),
        row.getString("excerpt"));
  }

  private static Document document(ResultSet row) throws SQLException {
    return Json.parse(row.getString("document"), Document.class);
  }
}
