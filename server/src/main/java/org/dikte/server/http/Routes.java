package org.dikte.server.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Consumer;
import org.dikte.server.accounts.User;

/**
 * Where features add their routes. A route needs a credential unless it is added as {@link #open}.
 */
public final class Routes {
  private static final String USER = User.class.getName();

  /** A body that is parsed takes many times its size in memory, so larger ones take turns. */
  private static final int LARGE_BODY_BYTES = 256 << 10;

  private static final int MAX_LARGE_BODIES = 32;

  private final Turnstile largeBodies =
      new Turnstile(MAX_LARGE_BODIES, "too-many-requests", "large requests");
  private final RoutesConfig config;
  private final Gate gate;
  private final Uploads uploads;

  /** Answers a request of a user who has shown a credential. */
  @FunctionalInterface
  public interface Action {
    void answer(Context context, User user) throws IOException;
  }

  Routes(RoutesConfig config, Gate gate, Uploads uploads) {
    this.config = config;
    this.uploads = uploads;
    this.gate = gate;
    config.before(gate::admit);
    config.wsBeforeUpgrade(
        context -> {
          gate.admit(context);
          context.attribute(USER, gate.identify(context, true));
        });
  }

  /** The user who opened a socket. */
  public static User user(WsContext socket) {
    return Objects.requireNonNull(socket.attribute(USER));
  }

  /** Adds HEAD too, which Javalin would otherwise answer itself, and to anyone. */
  public void get(String path, Action action) {
    guarded(HandlerType.GET, path, action);
    guarded(HandlerType.HEAD, path, action);
  }

  public void post(String path, Action action) {
    guarded(HandlerType.POST, path, parsing(action));
  }

  /** A POST whose body, a file or a form with files, goes to disk. */
  public void upload(String path, Action action) {
    guarded(
        HandlerType.POST,
        path,
        (context, user) -> {
          uploads.receiveForm(context);
          action.answer(context, user);
        });
  }

  public void put(String path, Action action) {
    guarded(HandlerType.PUT, path, parsing(action));
  }

  public void delete(String path, Action action) {
    guarded(HandlerType.DELETE, path, action);
  }

  /** Adds a WebSocket, whose upgrade is refused without a credential. */
  public void socket(String path, Consumer<WsConfig> handlers) {
    config.ws(path, handlers);
  }

  /** Gives the refusals on some paths another form, that of a missing credential included. */
  public void refuseAs(String paths, Refusal.Shape shape) {
    config.before(paths, context -> context.attribute(Refusal.SHAPE, shape));
  }

  /** Adds a route that anyone may call. It must give away no data. */
  public void open(HandlerType method, String path, Handler handler) {
    config.addHttpHandler(method, path, handler);
    if (method.equals(HandlerType.GET)) {
      config.addHttpHandler(HandlerType.HEAD, path, handler);
    }
  }

  private Action parsing(Action action) {
    return (context, user) -> {
      long length = context.req().getContentLengthLong();
      if (length > Json.MAX_BODY_BYTES) {
        throw Uploads.tooLarge(Json.MAX_BODY_BYTES);
      }
      if (length > LARGE_BODY_BYTES || context.header("Transfer-Encoding") != null) {
        answerLarge(context, user, action);
      } else {
        action.answer(context, user);
      }
    };
  }

  /** The body waits on disk, so that a slow sender holds no one up. */
  private void answerLarge(Context context, User user, Action action) throws IOException {
    largeBodies.withPlace(
        () -> {
          try (Uploads.Upload body = uploads.saveBody(context, Json.MAX_BODY_BYTES)) {
            context.attribute(Uploads.SAVED_BODY, body);
            return largeBodies.inTurn(
                () -> {
                  action.answer(context, user);
                  return true;
                });
          }
        });
  }

  private void guarded(HandlerType method, String path, Action action) {
    config.addHttpHandler(
        method, path, context -> action.answer(context, gate.identify(context, false)));
  }
}
