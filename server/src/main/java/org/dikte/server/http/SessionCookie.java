package org.dikte.server.http;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.util.Optional;

/** The cookie that holds a browser's session. Scripts cannot read it, nor other sites send it. */
public record SessionCookie(Address address) {
  private static final int UNTIL_THE_BROWSER_CLOSES = -1;

  public void set(Context context, String secret) {
    write(context, secret, UNTIL_THE_BROWSER_CLOSES);
  }

  public void clear(Context context) {
    write(context, "", 0);
  }

  Optional<String> read(Context context) {
    return Optional.ofNullable(context.cookie(name(context)));
  }

  private void write(Context context, String value, int maxAge) {
    Cookie cookie = new Cookie(name(context), value, "/", maxAge, address.isSecure(), true);
    cookie.setSameSite(SameSite.STRICT);
    context.cookie(cookie);
  }

  /** Browsers do not tell ports apart, so two servers on one machine need two names. */
  private String name(Context context) {
    return (address.isSecure() ? "__Host-dikte-" : "dikte-") + context.req().getLocalPort();
  }
}
