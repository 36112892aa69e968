package org.dikte.server.accounts;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dikte.corpora.io.InputException;
import org.dikte.server.store.Database;

/** The accounts of a server. One that is removed keeps its row, since its reports name it. */
public final class Accounts {
  private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._@-]{0,63}");
  private static final Pattern DISPLAY_NAME = Pattern.compile("[^\\p{Cc}]{1,100}");

  private final Database database;
  private final Audit audit;
  private final Clock clock;

  /** An account as an administrator sees it. */
  public record Account(User user, boolean hasPassword, boolean removed, Instant createdAt) {}

  public Accounts(Database database, Clock clock) {
    this.database = database;
    this.audit = new Audit(database, clock);
    this.clock = clock;
  }

  /** Names are typed at every sign-in, so their case does not count, on a Turkish keyboard too. */
  static String fold(String name) {
    return name.strip().replace('İ', 'i').replace('ı', 'i').toLowerCase(Locale.ROOT);
  }

  /** Makes an account without a password. */
  public User add(String name, String displayName) throws InputException {
    String folded = fold(name);
    if (!NAME.matcher(folded).matches()) {
      throw new InputException(
          "\"" + name + "\" cannot be a user's name; use up to 64 letters a-z, digits and . _ @ -");
    }
    String shown = checked(displayName);
    String sql =
        """
        INSERT INTO users (name, display_name, created_at) VALUES (?, ?, ?)
        ON CONFLICT DO NOTHING""";
    if (database.update(sql, folded, shown, clock.instant()) == 0) {
      throw new InputException(
          "there is already a user \"" + folded + "\"; \"dikte user reset\" lets them in again");
    }
    User user = get(folded).user();
    audit.record(user, "account-added");
    return user;
  }

  public List<Account> list() {
    return database.list("SELECT * FROM users ORDER BY id", Accounts::read);
  }

  public Optional<Account> find(String name) {
    return database.first("SELECT * FROM users WHERE name = ?", Accounts::read, fold(name));
  }

  public Account get(String name) throws InputException {
    return find(name)
        .orElseThrow(
            () -> new InputException("there is no user \"" + name + "\"; see \"dikte user list\""));
  }

  public User byId(long id) {
    return database
        .first("SELECT * FROM users WHERE id = ?", Accounts::read, id)
        .orElseThrow()
        .user();
  }

  public User setDisplayName(User user, String displayName) throws InputException {
    String shown = checked(displayName);
    database.atomically(
        () -> {
          database.update("UPDATE users SET display_name = ? WHERE id = ?", shown, user.id());
          audit.record(user, "display-name-set", "", shown);
        });
    return new User(user.id(), user.name(), shown, user.credentialId());
  }

  /** Refuses a password that is too short or too long. */
  public static void requireUsable(String password) throws InputException {
    if (password.length() < Passwords.MIN_LENGTH || password.length() > Passwords.MAX_LENGTH) {
      throw new InputException(
          "a password needs "
              + Passwords.MIN_LENGTH
              + " to "
              + Passwords.MAX_LENGTH
              + " characters");
    }
  }

  /** Sets a password, and ends the user's links and all sessions but the present one. */
  public void setPassword(User user, String password) throws InputException {
    requireUsable(password);
    String hash = Passwords.hash(password);
    database.atomically(
        () -> {
          database.update("UPDATE users SET password = ? WHERE id = ?", hash, user.id());
          database.update(
              """
              DELETE FROM credentials
              WHERE user_id = ? AND (kind = 'LINK' OR (kind = 'SESSION' AND id <> ?))""",
              user.id(),
              user.credentialId());
          audit.record(user, "password-set");
        });
  }

  public boolean hasPassword(User user) {
    return passwordHash(user.name()).isPresent();
  }

  /** Takes as long for a name that has no account or no password, and so tells nothing of that. */
  boolean passwordMatches(String name, String password) {
    return Passwords.matches(password, passwordHash(name).orElse(Passwords.DECOY));
  }

  /** Takes away the password and every credential. An account that was removed is open again. */
  public void reset(User user) {
    revokeAll(user, false, "account-reset");
  }

  /** Shuts the user out at once. Their reports stay. */
  public void remove(User user) {
    revokeAll(user, true, "account-removed");
  }

  private void revokeAll(User user, boolean removed, String action) {
    database.atomically(
        () -> {
          database.update(
              "UPDATE users SET password = NULL, removed = ? WHERE id = ?", removed, user.id());
          database.update("DELETE FROM credentials WHERE user_id = ?", user.id());
          audit.record(user, action);
        });
  }

  private Optional<String> passwordHash(String name) {
    return database.first(
        "SELECT password FROM users WHERE name = ? AND password NOT NULL AND NOT removed",
        row -> row.getString(1),
        fold(name));
  }

  private static String checked(String displayName) throws InputException {
    if (!DISPLAY_NAME.matcher(displayName.strip()).matches()) {
      throw new InputException("a display name is one line of 1 to 100 characters");
    }
    return displayName.strip();
  }

  private static Account read(ResultSet row) throws SQLException {
    return new Account(
        new User(row.getLong("id"), row.getString("name"), row.getString("display_name"), 0),
        row.getString("password") != null,
        row.getBoolean("removed"),
        Database.instant(row, "created_at"));
  }
}
