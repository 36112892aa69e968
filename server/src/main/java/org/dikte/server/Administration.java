package org.dikte.server;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import org.dikte.server.accounts.Accounts;
import org.dikte.server.accounts.Audit;
import org.dikte.server.accounts.Credentials;
import org.dikte.server.accounts.SignInLinks;
import org.dikte.server.accounts.User;
import org.dikte.server.http.Address;
import org.dikte.server.store.Backup;
import org.dikte.server.store.DataFolder;
import org.dikte.server.store.Database;

/** A data folder, opened to look after it. This works whether or not its server is running. */
public final class Administration implements Closeable {
  private final DataFolder data;
  private final Database database;
  private final Clock clock = Clock.systemUTC();

  public Administration(DataFolder data) throws IOException {
    this.data = data;
    this.database = Database.open(data.database());
  }

  public Accounts accounts() {
    return new Accounts(database, clock);
  }

  public Audit audit() {
    return new Audit(database, clock);
  }

  /** A link to where the server last ran, or else to where it runs by default. */
  public URI link(User user) throws IOException {
    SignInLinks links = new SignInLinks(data, credentials());
    URI usual = Address.loopback(Address.DEFAULT_PORT).page(Address.DEFAULT_PORT);
    return links.make(user, links.lastAddress().orElse(usual));
  }

  /** A new token for a program. */
  public String token(User user, String label) {
    return credentials().issue(user, Credentials.Kind.TOKEN, label).token();
  }

  /** Copies all that is stored at this moment into a new data folder. */
  public void backUp(Path folder) throws IOException {
    new Backup(data, database).writeTo(folder);
  }

  private Credentials credentials() {
    return new Credentials(database, clock, Limits.DEFAULT.idleTime());
  }

  @Override
  public void close() {
    database.close();
  }
}
