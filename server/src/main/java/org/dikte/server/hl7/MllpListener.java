package org.dikte.server.hl7;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.ProtocolException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.net.ssl.SSLException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.dikte.server.hl7.Reception.Receipt;

/**
 * Answers each message that comes over MLLP, on a thread for each connection. A sender without a
 * credential is answered once, and then hung up on.
 */
final class MllpListener implements AutoCloseable {
  static final int MAX_CONNECTIONS = 16;

  /** A connection that has not shown a credential must not hold its place for long. */
  private static final Duration FIRST_MESSAGE = Duration.ofMinutes(1);

  private static final Duration IDLE = Duration.ofHours(1);

  private final ServerSocket server;
  private final Function<byte[], Receipt> receiver;
  private final Consumer<String> log;
  private final Set<Socket> connections = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          BasicThreadFactory.builder().namingPattern("mllp-%d").daemon(true).build());

  MllpListener(ServerSocket server, Function<byte[], Receipt> receiver, Consumer<String> log) {
    this.server = server;
    this.receiver = receiver;
    this.log = log;
    threads.execute(this::accept);
  }

  private void accept() {
    try {
      while (true) {
        Socket socket = server.accept();
        if (connections.size() < MAX_CONNECTIONS) {
          connections.add(socket);
          threads.execute(() -> serve(socket));
        } else {
          log.accept("HL7: refused a connection, since " + MAX_CONNECTIONS + " are open");
          IOUtils.closeQuietly(socket);
        }
      }
    } catch (IOException e) {
      if (!server.isClosed()) {
        log.accept("HL7: no longer listening for orders: " + e.getMessage());
      }
    }
  }

  private void serve(Socket socket) {
    try (socket) {
      Mllp frames = new Mllp(socket);
      Optional<byte[]> message = frames.read(FIRST_MESSAGE);
      while (message.isPresent()) {
        Receipt receipt = receiver.apply(message.get());
        frames.write(receipt.acknowledgement().getBytes(UTF_8));
        message = receipt.trusted() ? frames.read(IDLE) : Optional.empty();
      }
    } catch (ProtocolException | SSLException e) {
      log.accept("HL7: closed a connection: " + e.getMessage());
    } catch (IOException expected) {
      // The sender went away or fell silent. It sends again whatever was not acknowledged.
    } finally {
      connections.remove(socket);
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(server);
    connections.forEach(IOUtils::closeQuietly);
    threads.shutdown();
  }
}
