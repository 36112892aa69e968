package org.dikte.server.compat;

import io.javalin.websocket.WsCloseStatus;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.lang3.function.FailableConsumer;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.lexicon.Pronouncer;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Routes;
import org.dikte.server.live.Streams;
import org.dikte.server.speakers.PerLanguage;
import org.jspecify.annotations.Nullable;

/** The WebSocket protocol of vosk-server, with the profile of the token's user. */
public final class Vosk implements Feature {
  private static final String SOCKET = VoskSocket.class.getName();

  private final Workstation workstation;
  private final Streams streams;
  private final PerLanguage<Pronouncer> pronouncers;

  public Vosk(Workstation workstation, Streams streams) {
    this.workstation = workstation;
    this.streams = streams;
    this.pronouncers = new PerLanguage<>(code -> pronouncer(workstation.languages().folder(code)));
  }

  @Override
  public void addTo(Routes routes) {
    routes.socket(
        "/vosk",
        handlers -> {
          handlers.onConnect(this::connect);
          handlers.onMessage(client -> with(client, it -> it.onText(client.message())));
          handlers.onBinaryMessage(client -> with(client, it -> it.onAudio(client.data())));
          handlers.onClose(client -> with(client, VoskSocket::onClose));
          handlers.onError(client -> with(client, VoskSocket::onClose));
        });
  }

  private void connect(WsContext client) {
    client.session.setIdleTimeout(streams.limits().idle().plusMinutes(1));
    Optional<Streams.Seat> seat = streams.admit();
    if (seat.isEmpty()) {
      Refusal busy = new Refusal(503, "busy", streams.whyFull());
      VoskSocket.refuse(client, WsCloseStatus.TRY_AGAIN_LATER, busy);
      return;
    }
    User user = Routes.user(client);
    String language = client.queryParam("language");
    VoskSocket socket =
        new VoskSocket(
            workstation, streams, seat.get(), client, config -> model(user, language, config));
    client.attribute(SOCKET, socket);
    socket.watchForIdleness();
  }

  private Model model(User user, @Nullable String language, VoskConfig config) throws IOException {
    String code = language == null ? workstation.speakers().settings(user).language() : language;
    Model own = workstation.speakers().of(user, code).model();
    return config.phrases().isEmpty()
        ? own
        : ClosedList.of(config.phrases(), own, pronouncers.of(code));
  }

  private static void with(WsContext client, FailableConsumer<VoskSocket, IOException> action)
      throws IOException {
    VoskSocket socket = client.attribute(SOCKET);
    if (socket != null) {
      action.accept(socket);
    }
  }

  private static Pronouncer pronouncer(ModelFolder model) throws IOException {
    return new Pronouncer(
        model.readLexicon(), model.readG2p(), PackLexicon.of(model.readLanguage()));
  }
}
