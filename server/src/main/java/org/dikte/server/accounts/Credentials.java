package org.dikte.server.accounts;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;
import org.dikte.server.store.Database;
import org.dikte.server.store.Randoms;

/** The secrets that stand for users. Each is random, and only its digest is stored. */
public final class Credentials {
  /** How long a link or a session lasts at most. */
  public static final Duration LIFETIME = Duration.ofHours(24);

  /** Use is noted no more often than this, since each note is a write to disk. */
  private static final Duration NOTED_EVERY = Duration.ofSeconds(20);

  private static final int SECRET_BYTES = 32;
  private static final String HELD =
      """
      SELECT credentials.*, name, display_name FROM credentials JOIN users ON users.id = user_id
      WHERE NOT removed AND\s""";

  private final Database database;
  private final Clock clock;
  private final Duration idleTime;

  /** What a secret is for. */
  public enum Kind {
    /** Lets a person in who has no password yet. */
    LINK,
    /** A browser's cookie, which also ends when it is idle. */
    SESSION,
    /** A program's, which lasts until it is revoked. */
    TOKEN
  }

  /** A new credential. Its secret cannot be had again. */
  public record Issued(long id, String token) {}

  /** A program's token, as its user sees it listed. */
  public record Token(long id, String label, Instant createdAt, Instant usedAt) {}

  private record Held(User user, Kind kind, Instant createdAt, Instant usedAt) {}

  public Credentials(Database database, Clock clock, Duration idleTime) {
    this.database = database;
    this.clock = clock;
    this.idleTime = idleTime;
  }

  public Issued issue(User user, Kind kind, String label) {
    String secret = "dikte_" + HexFormat.of().formatHex(Randoms.bytes(SECRET_BYTES));
    Instant now = clock.instant();
    String sql =
        """
        INSERT INTO credentials (user_id, kind, digest, label, created_at, used_at)
        VALUES (?, ?, ?, ?, ?, ?)""";
    long id = database.insert(sql, user.id(), kind.name(), digest(secret), label, now, now);
    if (kind != Kind.SESSION) {
      new Audit(database, clock)
          .record(user, kind == Kind.LINK ? "link-made" : "token-made", "", label);
    }
    return new Issued(id, secret);
  }

  /**
   * The user whom a secret stands for, if it is of one of these kinds and still in force.
   *
   * @param active whether this use keeps a session from going idle
   */
  public Optional<User> authenticate(String secret, Set<Kind> kinds, boolean active) {
    return database
        .first(HELD + "digest = ?", Credentials::read, digest(secret))
        .filter(held -> kinds.contains(held.kind()) && use(held, active))
        .map(Held::user);
  }

  /** Whether the credential of a long connection is still in force. Asking counts as activity. */
  public boolean isLive(User user) {
    return database
        .first(HELD + "credentials.id = ?", Credentials::read, user.credentialId())
        .filter(held -> use(held, true))
        .isPresent();
  }

  public List<Token> tokens(User user) {
    return database.list(
        "SELECT * FROM credentials WHERE user_id = ? AND kind = 'TOKEN' ORDER BY id",
        row ->
            new Token(
                row.getLong("id"),
                row.getString("label"),
                Database.instant(row, "created_at"),
                Database.instant(row, "used_at")),
        user.id());
  }

  /** Returns whether the user had such a credential. */
  public boolean revoke(User user, Kind kind, long id) {
    String sql = "DELETE FROM credentials WHERE user_id = ? AND kind = ? AND id = ?";
    return database.update(sql, user.id(), kind.name(), id) > 0;
  }

  public void deleteExpired() {
    database.update(
        "DELETE FROM credentials WHERE kind <> 'TOKEN' AND created_at < ?",
        clock.instant().minus(LIFETIME));
  }

  private boolean use(Held held, boolean active) {
    Instant now = clock.instant();
    boolean old = held.kind() != Kind.TOKEN && now.isAfter(held.createdAt().plus(LIFETIME));
    boolean idle = held.kind() == Kind.SESSION && now.isAfter(held.usedAt().plus(idleTime));
    if (old || idle) {
      return false;
    }
    if (active && now.isAfter(held.usedAt().plus(NOTED_EVERY))) {
      noteUse(held.user(), now);
    }
    return true;
  }

  private void noteUse(User user, Instant now) {
    try {
      database.update("UPDATE credentials SET used_at = ? WHERE id = ?", now, user.credentialId());
    } catch (Database.Failure ignored) {
      // A full disk must not stop users from reading. At worst, their session goes idle sooner.
    }
  }

  private static String digest(String secret) {
    return DigestUtils.sha256Hex(secret);
  }

  private static Held read(ResultSet row) throws SQLException {
    return new Held(
        new User(
            row.getLong("user_id"),
            row.getString("name"),
            row.getString("display_name"),
            row.getLong("id")),
        Kind.valueOf(row.getString("kind")),
        Database.instant(row, "created_at"),
        Database.instant(row, "used_at"));
  }
}
