package org.dikte.server.hl7;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Optional;

/** MLLP frames on a socket. HAPI's own reader would take a frame of any length, for any time. */
final class Mllp {
  static final int MAX_BYTES = 1 << 20;

  private static final int START = 0x0B;
  private static final int END = 0x1C;

  private final Socket socket;
  private final InputStream in;

  Mllp(Socket socket) throws IOException {
    this.socket = socket;
    this.in = new BufferedInputStream(socket.getInputStream());
  }

  void write(byte[] message) throws IOException {
    ByteArrayOutputStream frame = new ByteArrayOutputStream();
    frame.write(START);
    frame.writeBytes(message);
    frame.write(END);
    frame.write('\r');
    // In one piece, since some receivers take each read for a whole frame.
    frame.writeTo(socket.getOutputStream());
  }

  /** The next message, or nothing if the other side has closed the connection between two. */
  Optional<byte[]> read(Duration patience) throws IOException {
    long deadline = System.nanoTime() + patience.toNanos();
    socket.setSoTimeout((int) patience.toMillis());
    int next = next(deadline);
    while (next == '\r' || next == '\n') {
      next = next(deadline);
    }
    if (next < 0) {
      return Optional.empty();
    }
    if (next != START) {
      throw new ProtocolException("the other side does not speak MLLP");
    }
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    for (next = next(deadline); next != END; next = next(deadline)) {
      if (next < 0) {
        throw new ProtocolException("the connection ended inside a message");
      }
      if (message.size() == MAX_BYTES) {
        throw new ProtocolException("a message is longer than " + MAX_BYTES + " bytes");
      }
      message.write(next);
    }
    return Optional.of(message.toByteArray());
  }

  private int next(long deadline) throws IOException {
    if (System.nanoTime() - deadline > 0) {
      throw new SocketTimeoutException("no whole message came in time");
    }
    return in.read();
  }
}
