package org.dikte.server.hl7;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.ProtocolException;
import java.net.Socket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.dikte.server.hl7.Outbox.Letter;
import org.dikte.server.hl7.Outbox.State;
import org.dikte.server.http.Log;

/**
 * Sends what is in the outbox over MLLP, until the receiver has answered for each message. An
 * answer can be lost, so a message may arrive twice, with the same control id.
 */
final class Courier implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);

  /** AR may only mean that the receiver is not ready, so it counts from this attempt on. */
  private static final int ATTEMPTS_BEFORE_REJECTION = 5;

  private final Outbox outbox;
  private final MllpAddress receiver;
  private final Duration firstRetry;
  private final Log log;
  private final Semaphore bell = new Semaphore(0);
  private final Thread thread = new Thread(this::run, "mllp-courier");
  private volatile Socket socket = new Socket();
  private volatile boolean closed;
  private boolean failing;

  private record Outcome(State state, String error) {}

  Courier(Outbox outbox, MllpAddress receiver, Duration firstRetry, Log log) {
    this.outbox = outbox;
    this.receiver = receiver;
    this.firstRetry = firstRetry;
    this.log = log;
    thread.setDaemon(true);
    thread.start();
  }

  /** Looks into the outbox now. */
  void wake() {
    bell.release();
  }

  private void run() {
    Duration wait = firstRetry;
    try {
      while (!closed) {
        bell.drainPermits();
        Optional<State> state = tryNext();
        if (closed) {
          return;
        } else if (state.isEmpty()) {
          bell.acquire();
        } else if (state.get() != State.WAITING) {
          wait = firstRetry;
        } else if (!bell.tryAcquire(wait.toMillis(), TimeUnit.MILLISECONDS)) {
          wait = ObjectUtils.min(wait.multipliedBy(2), LONGEST_WAIT);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** What became of the next message, if there is one. */
  private Optional<State> tryNext() {
    try {
      return outbox.next().map(this::attempt);
    } catch (RuntimeException e) {
      log.failure("the HL7 outbox", e);
      return Optional.of(State.WAITING);
    }
  }

  private State attempt(Letter letter) {
    Outcome outcome;
    try {
      outcome = judge(exchange(letter), letter);
      failing = false;
    } catch (IOException e) {
      outcome = new Outcome(State.WAITING, "No answer from " + receiver + ": " + e.getMessage());
      if (!failing && !closed) {
        log.accept("HL7: reports are kept, and will be sent again. " + outcome.error());
      }
      failing = true;
    }
    outbox.record(letter, outcome.state(), outcome.error());
    if (outcome.state() == State.REJECTED) {
      log.accept("HL7: " + receiver + " rejected the message " + letter.controlId());
    }
    return outcome.state();
  }

  private Incoming exchange(Letter letter) throws IOException {
    Socket plain = new Socket();
    socket = plain;
    if (closed) { // close() may have seen only the socket before this one.
      plain.close();
    }
    // Writing has no timeout of its own.
    CompletableFuture.delayedExecutor(3 * PATIENCE.toSeconds(), TimeUnit.SECONDS)
        .execute(() -> IOUtils.closeQuietly(plain));
    try (plain;
        Socket connection = receiver.connect(plain, PATIENCE)) {
      Mllp frames = new Mllp(connection);
      frames.write(letter.message().getBytes(UTF_8));
      return Incoming.lenient(
          frames.read(PATIENCE).orElseThrow(() -> new ProtocolException("it hung up")));
    } catch (Nak malformed) {
      throw new ProtocolException("what came back is not HL7");
    }
  }

  private static Outcome judge(Incoming answer, Letter letter) throws ProtocolException {
    String code = answer.get("MSA", 1);
    String about = answer.get("MSA", 2);
    boolean accepted = code.equals("AA") || code.equals("CA");
    // A receiver that could not read the message cannot name it either.
    if (!about.equals(letter.controlId()) && (accepted || !about.isEmpty())) {
      throw new ProtocolException("it acknowledged another message");
    }
    String reason =
        StringUtils.firstNonEmpty(
            answer.text("MSA", 3),
            answer.text("ERR", 8),
            answer.get("ERR", 3, 2),
            "no reason given");
    String error = "The receiver answered " + code + ": " + reason;
    return switch (code) {
      case "AA", "CA" -> new Outcome(State.DELIVERED, "");
      case "AE", "CR" -> new Outcome(State.REJECTED, error);
      case "AR", "CE" ->
          new Outcome(
              letter.attempts() + 1 < ATTEMPTS_BEFORE_REJECTION ? State.WAITING : State.REJECTED,
              error);
      default -> throw new ProtocolException("what came back is no acknowledgement");
    };
  }

  /** Waits for the thread, since the database closes next. */
  @Override
  public void close() {
    closed = true;
    wake();
    IOUtils.closeQuietly(socket);
    try {
      thread.join(PATIENCE.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
