package org.dikte.server;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.dikte.server.accounts.Accounts;
import org.dikte.server.accounts.Credentials;
import org.dikte.server.accounts.User;
import org.dikte.server.store.Database;

/** A real server on a free loopback port, with a clock that tests can move. */
public final class TestServer implements AutoCloseable {
  private final List<String> log = new CopyOnWriteArrayList<>();
  private final AtomicReference<Duration> ahead = new AtomicReference<>(Duration.ZERO);
  private final DikteServer server;
  private volatile Clock base = Clock.systemUTC();

  private TestServer(ServerOptions options, Duration later) throws IOException {
    ahead.set(later);
    server = DikteServer.start(options, log::add, new MovableClock());
  }

  public static TestServer start(Path data) throws IOException {
    return start(ServerOptions.local(data, 0));
  }

  public static TestServer start(ServerOptions options) throws IOException {
    return start(options, Duration.ZERO);
  }

  /** Starts a server as if some time had passed. */
  public static TestServer start(ServerOptions options, Duration later) throws IOException {
    return new TestServer(options, later);
  }

  public DikteServer server() {
    return server;
  }

  public URI address() {
    return server.address();
  }

  public Workstation workstation() {
    return server.workstation();
  }

  /** All that the server has logged. */
  public List<String> log() {
    return log;
  }

  /** The user of a name, who is added if need be. */
  public User user(String name) throws IOException {
    Accounts accounts = workstation().accounts();
    return accounts.find(name).isPresent() ? accounts.get(name).user() : accounts.add(name, name);
  }

  /** A program that has a token of that user. */
  public TestClient client(String name) throws IOException {
    String token =
        workstation().credentials().issue(user(name), Credentials.Kind.TOKEN, "test").token();
    return new TestClient(address(), Map.of("Authorization", "Bearer " + token));
  }

  public TestClient stranger() {
    return new TestClient(address(), Map.of());
  }

  /** Lets the database grow no more, as on a full disk, until the result is closed. */
  public AutoCloseable fillDatabase() {
    Database database = workstation().database();
    database.update("CREATE TABLE IF NOT EXISTS ballast (weight BLOB)");
    // A small row would fit into a page that is there, while on a full disk the log cannot grow.
    database.update(
        """
        CREATE TRIGGER IF NOT EXISTS heavy_takes AFTER INSERT ON takes
        BEGIN INSERT INTO ballast VALUES (zeroblob(10000)); END""");
    limitPages(1);
    try {
      while (true) {
        database.update("INSERT INTO ballast VALUES (zeroblob(500))");
      }
    } catch (Database.Failure full) {
      return () -> limitPages(Integer.MAX_VALUE);
    }
  }

  private void limitPages(int count) {
    Database database = workstation().database();
    database.transaction(() -> database.number("PRAGMA max_page_count = " + count));
  }

  /** From now on, time passes only by {@link #advance}. */
  public void freeze() {
    base = Clock.fixed(base.instant(), ZoneOffset.UTC);
  }

  public void advance(Duration time) {
    ahead.updateAndGet(time::plus);
  }

  @Override
  public void close() {
    server.close();
  }

  private final class MovableClock extends Clock {
    @Override
    public Instant instant() {
      return base.instant().plus(ahead.get()).truncatedTo(ChronoUnit.MILLIS);
    }

    @Override
    public ZoneId getZone() {
      return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
      throw new UnsupportedOperationException();
    }
  }
}
