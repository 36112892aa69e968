package org.dikte.server;

import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.dikte.corpora.io.InputException;
import org.dikte.server.accounts.Accounts;
import org.dikte.server.accounts.SignInLinks;
import org.dikte.server.accounts.User;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Log;
import org.dikte.server.http.WebServer;
import org.dikte.server.speakers.Languages;
import org.dikte.server.speakers.WarmUp;
import org.dikte.server.store.DataFolder;
import org.dikte.server.store.Database;

/**
 * A running workstation.
 *
 * <pre>{@code
 * try (DikteServer server = DikteServer.start(ServerOptions.local(folder, 0), log)) {
 *   URI signIn = server.link().orElse(server.address());
 * }
 * }</pre>
 */
public final class DikteServer implements AutoCloseable {
  /** The account that a first start makes. */
  public static final String FIRST_USER = "owner";

  private final Deque<AutoCloseable> parts;
  private final Workstation workstation;
  private final WebServer web;
  private final URI address;
  private final Optional<URI> link;

  private DikteServer(ServerOptions options, Clock clock, Log log, Deque<AutoCloseable> parts)
      throws IOException {
    this.parts = parts;
    options.address().requireSafe();
    DataFolder data = DataFolder.create(options.data());
    parts.push(data.claim());
    Database database = Database.open(data.database());
    parts.push(database);
    workstation = Workstation.assemble(options, data, database, clock, log);
    List<Feature> features = new ArrayList<>();
    Features.make(
        workstation,
        feature -> {
          features.add(feature);
          parts.push(feature);
        });
    web =
        new WebServer(
            options.address(),
            workstation.credentials(),
            workstation.uploads(),
            workstation.metrics(),
            log,
            features);
    address = options.address().page(web.start());
    parts.push(web);
    SignInLinks links = new SignInLinks(data, workstation.credentials());
    links.rememberAddress(address);
    link = firstUserWithoutPassword(workstation.accounts()).map(user -> links.make(user, address));
  }

  /** Starts a server. {@code log} gets its messages, none of which holds report text. */
  public static DikteServer start(ServerOptions options, Consumer<String> log) throws IOException {
    return start(options, log, Clock.tickMillis(ZoneId.systemDefault()));
  }

  static DikteServer start(ServerOptions options, Consumer<String> lines, Clock clock)
      throws IOException {
    Log log = new Log(lines);
    Deque<AutoCloseable> parts = new ArrayDeque<>();
    try {
      return new DikteServer(options, clock, log, parts);
    } catch (IOException | RuntimeException | Error e) {
      closeAll(parts, log);
      throw e;
    }
  }

  /** The address of the page, without a last slash. */
  public URI address() {
    return address;
  }

  /** A link that signs the first user in, for as long as they have set no password. */
  public Optional<URI> link() {
    return link;
  }

  /** Gets the default language ready for the first speaker. Requests are answered meanwhile. */
  @SuppressWarnings("ReturnValueIgnored") // Only the work counts.
  public void warmUp() {
    Languages languages = workstation.languages();
    String language = languages.codes().get(0);
    languages.formatter(language);
    languages.commands(language);
    workstation.proofreaders().judge(language).apply(WarmUp.run(languages.model(language)));
  }

  public Workstation workstation() {
    return workstation;
  }

  public List<WebServer.Route> routes() {
    return web.routes();
  }

  /** Stops taking requests, ends the work in the background, and frees the data folder. */
  @Override
  public synchronized void close() {
    closeAll(parts, workstation.log());
  }

  private static Optional<User> firstUserWithoutPassword(Accounts accounts) throws InputException {
    if (accounts.list().isEmpty()) {
      accounts.add(FIRST_USER, FIRST_USER);
    }
    return accounts
        .find(FIRST_USER)
        .filter(account -> !account.hasPassword() && !account.removed())
        .map(Accounts.Account::user);
  }

  private static void closeAll(Deque<AutoCloseable> parts, Log log) {
    while (!parts.isEmpty()) {
      try {
        parts.pop().close();
      } catch (Exception e) {
        log.failure("stopping", e);
      }
    }
  }
}
