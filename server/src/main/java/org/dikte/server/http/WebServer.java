package org.dikte.server.http;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.staticfiles.Location;
import io.javalin.json.JavalinJackson;
import io.javalin.util.JavalinBindException;
import io.javalin.websocket.WsHandlerType;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.server.accounts.Credentials;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.ssl.SslContextFactory;

/** Javalin, set up to serve the page and the features' routes behind the {@link Gate}. */
public final class WebServer implements AutoCloseable {
  private static final String PAGE = "/org/dikte/server/page";
  private static final int MAX_FRAME_BYTES = 1 << 20;

  private final Address address;
  private final Uploads uploads;
  private final Log log;
  private final Javalin javalin;

  /** A route as the server has it. The method of a WebSocket is "WS". */
  public record Route(String method, String path) {}

  public WebServer(
      Address address,
      Credentials credentials,
      Uploads uploads,
      MeterRegistry metrics,
      Log log,
      List<Feature> features) {
    this.address = address;
    this.uploads = uploads;
    this.log = log;
    this.javalin =
        Javalin.create(
            config -> {
              configure(config);
              answerFailures(config);
              config.routes.after(WebServer::closeIfBodyIsLeft);
              config.requestLogger.http((context, millis) -> count(metrics, context, millis));
              Routes routes = new Routes(config.routes, new Gate(address, credentials), uploads);
              features.forEach(feature -> feature.addTo(routes));
            });
  }

  /** Starts to listen, and returns the port. */
  public int start() throws InputException {
    try {
      return javalin.start().port();
    } catch (JavalinBindException e) {
      throw new InputException(
          "cannot listen on "
              + address.host()
              + ", port "
              + address.port()
              + ": it is in use or not allowed; choose another with --port");
    }
  }

  public List<Route> routes() {
    var router = javalin.unsafe.internalRouter;
    Stream<Route> requests =
        router.allHttpHandlers().stream()
            .map(parsed -> parsed.endpoint)
            .filter(endpoint -> endpoint.method.isHttpMethod())
            .map(endpoint -> new Route(endpoint.method.name(), endpoint.path));
    Stream<Route> sockets =
        router.allWsHandlers().stream()
            .filter(entry -> entry.getType() == WsHandlerType.WEBSOCKET)
            .map(entry -> new Route("WS", entry.getPath()));
    return Stream.concat(requests, sockets).toList();
  }

  @Override
  public void close() {
    javalin.stop();
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
    config.http.maxRequestSize = Json.MAX_BODY_BYTES;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.jetty.multipartConfig.cacheDirectory(uploads.folder().toString());
    config.jetty.multipartConfig.maxFileSize(uploads.maxBytes(), SizeUnit.BYTES);
    config.jetty.multipartConfig.maxTotalRequestSize(uploads.maxBytes(), SizeUnit.BYTES);
    config.jetty.addConnector(this::connector);
    config.jetty.modifyWebSocketServletFactory(
        factory -> {
          factory.setMaxBinaryMessageSize(MAX_FRAME_BYTES);
          factory.setMaxTextMessageSize(MAX_FRAME_BYTES);
        });

    config.staticFiles.add(
        files -> {
          files.directory = PAGE;
          files.location = Location.CLASSPATH;
          files.headers = Gate.HEADERS;
        });
  }

  private Connector connector(Server server, HttpConfiguration http) {
    SslContextFactory.Server tls = null;
    if (address.tls().isPresent()) {
      tls = new SslContextFactory.Server();
      tls.setKeyStore(address.tls().get().keys());
      tls.setKeyStorePassword(address.tls().get().password());
      http.addCustomizer(new SecureRequestCustomizer(false)); // The gate checks the host.
    }
    ServerConnector connector = new ServerConnector(server, tls, new HttpConnectionFactory(http));
    connector.setHost(address.host());
    connector.setPort(address.port());
    return connector;
  }

  /** Jetty drops such a connection, so a client must be told not to send more on it. */
  private static void closeIfBodyIsLeft(Context context) throws IOException {
    boolean hasBody =
        context.req().getContentLengthLong() > 0 || context.header("Transfer-Encoding") != null;
    if (hasBody && (context.isMultipart() || !context.req().getInputStream().isFinished())) {
      context.header("Connection", "close");
    }
  }

  private void answerFailures(JavalinConfig config) {
    config.routes.exception(Refusal.class, Refusal::answer);
    config.routes.exception(
        HttpResponseException.class, (failure, context) -> refusal(failure).answer(context));
    config.routes.exception(
        Exception.class, (failure, context) -> refusal(failure, context).answer(context));
    config.router.javaLangErrorHandler(
        (response, error) -> {
          log.failure("a request", error);
          response.setStatus(500);
        });
    config.routes.wsException(
        Exception.class,
        (failure, socket) -> {
          log.failure("a WebSocket", failure);
          socket.closeSession(1011, "The server failed; see its log.");
        });
  }

  private static Refusal refusal(HttpResponseException failure) {
    return switch (failure.getStatus()) {
      case 404 -> Refusal.notFound();
      case 413 -> Refusal.tooLarge("The request is too large.");
      default -> new Refusal(failure.getStatus(), "invalid", "The request cannot be understood.");
    };
  }

  private Refusal refusal(Exception failure, Context context) {
    if (failure instanceof InputException problem && !FullDisk.caused(failure)) {
      return Refusal.invalid(InputException.describe(problem));
    }
    log.failure(context.method().name() + " " + route(context), failure);
    return FullDisk.refusal(failure)
        .orElse(new Refusal(500, "failed", "The server could not do that; see its log."));
  }

  private static void count(MeterRegistry metrics, Context context, float millis) {
    metrics
        .timer("dikte.requests", "route", route(context), "status", "" + context.statusCode())
        .record((long) (millis * 1000), TimeUnit.MICROSECONDS);
  }

  /** The pattern of the route. The path itself may hold an accession number. */
  private static String route(Context context) {
    var endpoint = context.endpoints().lastHttpEndpoint();
    return endpoint == null ? "other" : endpoint.path;
  }
}
