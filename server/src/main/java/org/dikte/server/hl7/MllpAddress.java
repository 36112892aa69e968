package org.dikte.server.hl7;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.net.ServerSocketFactory;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import org.dikte.corpora.io.InputException;
import org.dikte.server.http.Address;

/** One end of an MLLP connection: {@code mllp://HOST:PORT}, or {@code mllps://} for TLS. */
public record MllpAddress(boolean tls, String host, int port) {
  private static final Pattern FORM =
      Pattern.compile("mllp(s?)://([\\w.-]+|\\[[\\p{XDigit}:.]+\\]):(\\d{1,5})/?");
  private static final int MAX_PORT = 65_535;

  /**
   * The address, if it is one. The scheme is required, so that nobody goes without TLS unawares.
   */
  public static Optional<MllpAddress> parse(String text) {
    return Optional.of(FORM.matcher(text))
        .filter(parts -> parts.matches() && Integer.parseInt(parts.group(3)) <= MAX_PORT)
        .map(
            parts ->
                new MllpAddress(
                    !parts.group(1).isEmpty(), parts.group(2), Integer.parseInt(parts.group(3))));
  }

  /** Connects a new socket. With TLS, the JVM must trust the host's certificate for this name. */
  Socket connect(Socket socket, Duration patience) throws IOException {
    socket.connect(new InetSocketAddress(host, port), (int) patience.toMillis());
    socket.setSoTimeout((int) patience.toMillis());
    if (!tls) {
      return socket;
    }
    SSLSocketFactory factory = (SSLSocketFactory) SSLSocketFactory.getDefault();
    SSLSocket secured = (SSLSocket) factory.createSocket(socket, host, port, true);
    SSLParameters parameters = secured.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    secured.setSSLParameters(parameters);
    secured.startHandshake();
    return secured;
  }

  /** Listens here, which in plain text is allowed on the loopback address only. */
  ServerSocket listen(Optional<Address.Tls> keys) throws InputException {
    if (tls && keys.isEmpty()) {
      throw new InputException("listening at " + this + " needs the key of --tls-keystore");
    }
    InetSocketAddress place = new InetSocketAddress(host, port);
    if (!tls && (place.isUnresolved() || !place.getAddress().isLoopbackAddress())) {
      throw new InputException(
          "orders at " + this + " would cross the network unencrypted; use mllps://, or 127.0.0.1");
    }
    try {
      ServerSocketFactory factory = tls ? secured(keys.get()) : ServerSocketFactory.getDefault();
      return factory.createServerSocket(port, 0, InetAddress.getByName(host));
    } catch (IOException | GeneralSecurityException e) {
      throw new InputException("cannot listen at " + this + ": " + e.getMessage());
    }
  }

  private static ServerSocketFactory secured(Address.Tls keys) throws GeneralSecurityException {
    KeyManagerFactory managers =
        KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    managers.init(keys.keys(), keys.password().toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(managers.getKeyManagers(), null, null);
    return context.getServerSocketFactory();
  }

  @Override
  public String toString() {
    return (tls ? "mllps://" : "mllp://") + host + ":" + port;
  }
}
