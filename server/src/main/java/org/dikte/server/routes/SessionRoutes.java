package org.dikte.server.routes;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.dikte.server.Limits;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.Credentials;
import org.dikte.server.accounts.PasswordCheck;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Document;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Routes;
import org.dikte.server.http.SessionCookie;
import org.jspecify.annotations.Nullable;

/** Signing in and out, the password, and tokens for programs. */
public final class SessionRoutes implements Feature {
  private static final int MAX_SIGN_IN_BYTES = 4096;
  private static final int MAX_TOKENS = 50;
  private static final Pattern LABEL = Pattern.compile("[^\\p{Cc}]{1,100}");

  private final Workstation workstation;
  private final Credentials credentials;
  private final PasswordCheck passwords;
  private final SessionCookie cookie;

  record SignIn(@Nullable String token, @Nullable String name, @Nullable String password) {}

  record NewPassword(@Nullable String current, @Nullable String password) {}

  record NewName(@Nullable String displayName) {}

  record NewToken(@Nullable String label) {}

  record Session(
      String name,
      String displayName,
      boolean hasPassword,
      List<String> languages,
      StatedLimits limits) {}

  record StatedLimits(long uploadBytes, int textLength, long idleMinutes, long audioDays) {}

  public SessionRoutes(Workstation workstation) {
    this.workstation = workstation;
    this.credentials = workstation.credentials();
    this.passwords =
        new PasswordCheck(workstation.accounts(), workstation.audit(), workstation.clock());
    this.cookie = new SessionCookie(workstation.options().address());
  }

  @Override
  public void addTo(Routes routes) {
    routes.open(HandlerType.POST, "/api/session", this::signIn);
    routes.get("/api/session", (context, user) -> context.json(session(user)));
    routes.delete("/api/session", this::signOut);
    routes.put("/api/account", this::setDisplayName);
    routes.put("/api/password", this::setPassword);
    routes.get("/api/tokens", (context, user) -> context.json(credentials.tokens(user)));
    routes.post("/api/tokens", this::makeToken);
    routes.delete("/api/tokens/{id}", this::revokeToken);
  }

  private void signIn(Context context) throws IOException {
    SignIn given = Json.read(context, SignIn.class, MAX_SIGN_IN_BYTES);
    User user;
    if (given.token() != null) {
      user =
          credentials
              .authenticate(given.token(), Set.of(Credentials.Kind.LINK), true)
              .orElseThrow(
                  () ->
                      wrong("This link is wrong or too old; \"dikte user link\" makes a new one."));
    } else {
      user =
          verify(Json.required(given.name(), "name"), Json.required(given.password(), "password"))
              .orElseThrow(() -> wrong("The name or the password is wrong."));
    }
    cookie.set(context, credentials.issue(user, Credentials.Kind.SESSION, "").token());
    workstation.audit().record(user, "sign-in", "", given.token() == null ? "password" : "link");
    context.json(session(user));
  }

  private void signOut(Context context, User user) {
    credentials.revoke(user, Credentials.Kind.SESSION, user.credentialId());
    cookie.clear(context);
    context.status(204);
  }

  private void setDisplayName(Context context, User user) throws IOException {
    String name = Json.required(Json.read(context, NewName.class).displayName(), "displayName");
    context.json(session(workstation.accounts().setDisplayName(user, name)));
  }

  private void setPassword(Context context, User user) throws IOException {
    NewPassword given = Json.read(context, NewPassword.class);
    String password = Json.required(given.password(), "password");
    if (workstation.accounts().hasPassword(user)
        && verify(user.name(), Json.required(given.current(), "current")).isEmpty()) {
      throw new Refusal(403, "wrong-password", "The current password is wrong.");
    }
    workstation.accounts().setPassword(user, password);
    context.status(204);
  }

  private void makeToken(Context context, User user) throws IOException {
    String label = Json.required(Json.read(context, NewToken.class).label(), "label").strip();
    if (!LABEL.matcher(label).matches()) {
      throw Refusal.invalid("A label is one line of 1 to 100 characters.");
    }
    if (credentials.tokens(user).size() >= MAX_TOKENS) {
      throw Refusal.tooLarge("A user may have " + MAX_TOKENS + " tokens; revoke one first.");
    }
    context.status(201).json(credentials.issue(user, Credentials.Kind.TOKEN, label));
  }

  private void revokeToken(Context context, User user) {
    long id = Query.number(context.pathParam("id"), "id");
    if (!credentials.revoke(user, Credentials.Kind.TOKEN, id)) {
      throw Refusal.notFound();
    }
    workstation.audit().record(user, "token-revoked", "", Long.toString(id));
    context.status(204);
  }

  private Optional<User> verify(String name, String password) {
    try {
      return passwords.verify(name, password);
    } catch (PasswordCheck.Throttled e) {
      throw new Refusal(
              429,
              "too-many-attempts",
              "Too many tries; wait " + (e.delay().toSeconds() + 1) + " seconds.")
          .retryAfter(e.delay());
    }
  }

  private Session session(User user) {
    Limits limits = workstation.options().limits();
    return new Session(
        user.name(),
        user.displayName(),
        workstation.accounts().hasPassword(user),
        workstation.languages().codes(),
        new StatedLimits(
            limits.uploadBytes(),
            Document.MAX_TEXT_LENGTH,
            limits.idleTime().toMinutes(),
            limits.audioKept().toDays()));
  }

  private static Refusal wrong(String message) {
    return new Refusal(401, "wrong-credential", message);
  }
}
