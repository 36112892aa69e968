package org.dikte.server.http;

import io.javalin.http.Context;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.dikte.corpora.io.InputException;

/** Why a request is not carried out. It is answered as JSON, and never logged. */
public final class Refusal extends RuntimeException {
  static final String SHAPE = Shape.class.getName();

  private final int status;
  private final String code;
  private final Map<String, Object> details = new LinkedHashMap<>();
  private Duration retryAfter = Duration.ZERO;

  /** Puts the usual body of a refusal into the form of another protocol. */
  @FunctionalInterface
  public interface Shape {
    Object of(int status, Map<String, Object> body);
  }

  /**
   * Makes a refusal.
   *
   * @param code for programs, such as "stale-revision"
   * @param message for people: what was found, and what to do
   */
  public Refusal(int status, String code, String message) {
    super(message, null, false, false);
    this.status = status;
    this.code = code;
  }

  /** Also the answer for what is another user's, so that it tells nothing of that. */
  public static Refusal notFound() {
    return new Refusal(404, "not-found", "There is no such thing.");
  }

  public static Refusal invalid(String message) {
    return new Refusal(400, "invalid", message);
  }

  public static Refusal conflict(String code, String message) {
    return new Refusal(409, code, message);
  }

  public static Refusal tooLarge(String message) {
    return new Refusal(413, "too-large", message);
  }

  /** Refuses files that were sent, and leaves out the names that the server gave them. */
  public static Refusal unusable(InputException problem, Path... files) {
    String message = InputException.describe(problem);
    for (int i = 0; i < files.length; i++) {
      String name = files.length == 1 ? "" : "file " + (i + 1) + ": ";
      message = message.replace(files[i] + ": ", name).replace(files[i] + ":", name + "line ");
      message = message.replace(files[i].toString(), "the file");
    }
    return new Refusal(422, "unusable-input", message);
  }

  /** Adds a property to the answer. */
  public Refusal with(String name, Object value) {
    details.put(name, value);
    return this;
  }

  public Refusal retryAfter(Duration delay) {
    retryAfter = delay;
    return this;
  }

  public int status() {
    return status;
  }

  public String code() {
    return code;
  }

  @Override
  public String getMessage() {
    return Objects.requireNonNull(super.getMessage());
  }

  void answer(Context context) {
    Map<String, Object> body = new LinkedHashMap<>();
    body.put("error", code);
    body.put("message", getMessage());
    body.putAll(details);
    if (!retryAfter.isZero()) {
      context.header("Retry-After", Long.toString(retryAfter.toSeconds() + 1));
    }
    if (status == 401) {
      context.header("WWW-Authenticate", "Bearer");
    }
    Shape shape = context.attribute(SHAPE);
    context.status(status).json(shape == null ? body : shape.of(status, body));
  }
}
