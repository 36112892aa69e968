package org.dikte.server.live;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.dikte.server.http.FullDisk;
import org.dikte.server.http.Log;
import org.dikte.server.http.Refusal;

/** Why a dictation socket is closed, as its {@code error} message says it. */
final class Fault extends RuntimeException {
  private final String code;
  private final boolean retry;

  private Fault(String code, boolean retry, String message) {
    super(message);
    this.code = code;
    this.retry = retry;
  }

  /** One after which the take can be resumed. */
  static Fault passing(String code, String message) {
    return new Fault(code, true, message);
  }

  static Fault lasting(String code, String message) {
    return new Fault(code, false, message);
  }

  static Fault badMessage(String message) {
    return lasting("bad-message", message);
  }

  /** What any failure means to the page. One that nobody foresaw is logged. */
  static Fault of(Exception cause, Log log) {
    if (cause instanceof Fault fault) {
      return fault;
    }
    if (!(cause instanceof Refusal refusal)) {
      log.failure("live dictation", cause);
      return FullDisk.refusal(cause)
          .map(full -> passing(full.code(), full.getMessage()))
          .orElse(
              passing("failed", "The server could not save or recognize the audio. See its log."));
    }
    String code =
        switch (refusal.code()) {
          case "not-found" -> "no-report";
          case "already-final" -> "signed";
          case "too-large" -> "too-long";
          case "invalid" -> "bad-message";
          default -> refusal.code();
        };
    return lasting(code, refusal.getMessage());
  }

  String code() {
    return code;
  }

  ObjectNode toMessage() {
    return Delivery.message("error")
        .put("code", code)
        .put("message", getMessage())
        .put("retry", retry);
  }
}
