package org.dikte.server.live;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** The way back to a page. Sending never waits: a page that does not read is cut off, to resume. */
final class Page {
  private static final int MAX_UNSENT_MESSAGES = 4096;

  private final Session socket;

  /** Jetty closes a socket on which neither side says anything for {@code idle}. */
  Page(Session socket, Duration idle) {
    this.socket = socket;
    socket.setMaxOutgoingFrames(MAX_UNSENT_MESSAGES);
    socket.setIdleTimeout(idle);
  }

  void send(ObjectNode message) {
    socket.sendText(message.toString(), Callback.from(() -> {}, failure -> socket.disconnect()));
  }

  void refuse(Fault fault) {
    socket.sendText(fault.toMessage().toString(), Callback.NOOP);
    socket.close(StatusCode.POLICY_VIOLATION, fault.code(), Callback.NOOP);
  }
}
