package org.dikte.benchmarks.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Saves a draft without pause until the server dies, so that a kill tends to meet a write. */
final class Typist {
  /** Enough for a text to span many pages of the database. */
  private static final int REPEATS = 2000;

  private final Account account;
  private final String report;
  private volatile int savedRevision = 1;
  private final AtomicInteger saves = new AtomicInteger();
  private CompletableFuture<IOException> end = new CompletableFuture<>();

  Typist(Account account, String report) {
    this.account = account;
    this.report = report;
  }

  /** How many saves the server has answered. */
  int saves() {
    return saves.get();
  }

  /**
   * Whether the server has the last save that it answered, or else the next one, and has it whole.
   */
  boolean findsItsText(ServerProcess server) throws IOException, InterruptedException {
    JsonNode stored = server.client(account).json(report);
    int revision = stored.path("revision").asInt();
    boolean known = revision == savedRevision || revision == savedRevision + 1;
    savedRevision = revision;
    return known && stored.at("/document/text").asText().equals(text(revision));
  }

  /** Saves once, and goes on in the background. */
  void start(ServerProcess server) throws IOException, InterruptedException {
    save(server);
    end =
        CompletableFuture.supplyAsync(
            () -> saveUntilFailure(server), task -> new Thread(task).start());
  }

  /** Fails if the typing ended while the server was alive. */
  void requireTyping() throws IOException {
    if (end.isDone()) {
      throw end.join();
    }
  }

  void awaitEnd() {
    end.join();
  }

  private IOException saveUntilFailure(ServerProcess server) {
    try {
      while (true) {
        save(server);
      }
    } catch (IOException | InterruptedException e) {
      return new IOException("a save failed: " + e.getMessage(), e);
    }
  }

  private void save(ServerProcess server) throws IOException, InterruptedException {
    int next = savedRevision + 1;
    server
        .client(account)
        .send(
            "PUT",
            report,
            Map.of("revision", savedRevision, "document", Map.of("text", text(next))));
    savedRevision = next;
    saves.incrementAndGet();
  }

  private static String text(int revision) {
    return ("Revision " + revision + ". ").repeat(revision == 1 ? 0 : REPEATS);
  }
}
