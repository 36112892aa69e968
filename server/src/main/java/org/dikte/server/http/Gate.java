package org.dikte.server.http;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.Map;
import java.util.Set;
import org.dikte.server.accounts.Credentials;
import org.dikte.server.accounts.User;

/** Checks where a request comes from and who sent it, and sets the headers of every answer. */
final class Gate {
  private static final String BEARER = "Bearer ";
  private static final Set<HandlerType> READING = Set.of(HandlerType.GET, HandlerType.HEAD);
  private static final Set<Credentials.Kind> SHOWN_BY_PROGRAMS =
      Set.of(Credentials.Kind.TOKEN, Credentials.Kind.LINK);

  static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; object-src 'none';"
              + " base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
          "Cache-Control",
          "no-store",
          "X-Content-Type-Options",
          "nosniff",
          "Referrer-Policy",
          "same-origin",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Permissions-Policy",
          "microphone=(self), camera=(), geolocation=()");

  private final Address address;
  private final Credentials credentials;
  private final SessionCookie cookie;

  Gate(Address address, Credentials credentials) {
    this.address = address;
    this.credentials = credentials;
    this.cookie = new SessionCookie(address);
  }

  /** The Host check stops DNS rebinding, and the Origin check stops the pages of other sites. */
  void admit(Context context) {
    HEADERS.forEach(context::header);
    if (address.url().isPresent()) {
      context.header("Strict-Transport-Security", "max-age=31536000");
    }
    String host = context.header("Host");
    if (host == null || !address.isOwnHost(host)) {
      throw new Refusal(403, "wrong-host", "This server does not go by that name; see its --url.");
    }
    String origin = context.header("Origin");
    if (origin != null && !address.isOwnOrigin(origin, host)) {
      throw wrongOrigin();
    }
  }

  User identify(Context context, boolean socket) {
    String header = context.header("Authorization");
    String token = socket ? context.queryParam("token") : null;
    if (header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
      token = header.substring(BEARER.length()).strip();
    }
    if (token != null) {
      return credentials
          .authenticate(token, SHOWN_BY_PROGRAMS, true)
          .orElseThrow(
              () ->
                  new Refusal(401, "wrong-credential", "The token is wrong, revoked or too old."));
    }
    String session =
        cookie
            .read(context)
            .orElseThrow(
                () -> new Refusal(401, "no-credential", "Sign in, or send a token as a Bearer."));
    requireOwnPage(context, socket);
    boolean active = context.header("Dikte-Background") == null;
    return credentials
        .authenticate(session, Set.of(Credentials.Kind.SESSION), active)
        .orElseThrow(
            () -> new Refusal(401, "wrong-credential", "The session has ended; sign in again."));
  }

  /**
   * A browser attaches the cookie whoever asks, so the request must show that the page made it.
   * Browsers name the origin of every change and every socket, and {@link #admit} has checked it.
   */
  private static void requireOwnPage(Context context, boolean socket) {
    boolean changes = socket || !READING.contains(context.method());
    String site = context.header("Sec-Fetch-Site");
    boolean foreign = "cross-site".equals(site) || "same-site".equals(site);
    if (foreign || (changes && context.header("Origin") == null)) {
      throw wrongOrigin();
    }
  }

  private static Refusal wrongOrigin() {
    return new Refusal(403, "wrong-origin", "Only this server's own page may make that request.");
  }
}
