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

  public void get(String path, Action action) {
    guarded(HandlerType.GET, path, action);
  }

  public void post(String path, Action action) {
    guarded(HandlerType.POST, path, action);
  }

  public void put(String path, Action action) {
    guarded(HandlerType.PUT, path, action);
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
  }

  private void guarded(HandlerType method, String path, Action action) {
    config.addHttpHandler(
        method,
        path,
        context -> {
          User user = gate.identify(context, false);
          uploads.receiveForm(context);
          action.answer(context, user);
        });
  }
}
