package org.dikte.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.server.hl7.Hl7Options;
import org.dikte.server.http.Address;
import org.dikte.server.live.Streams;

/**
 * How a server is run.
 *
 * @param data the folder that it keeps everything in
 * @param model for the default language
 * @param network a neural model that listens to that language too
 */
public record ServerOptions(
    Path data,
    Address address,
    ModelFolder model,
    Optional<SpeechNetwork> network,
    Limits limits,
    Streams.Limits streams,
    Hl7Options hl7) {

  public ServerOptions with(Streams.Limits other) {
    return new ServerOptions(data, address, model, network, limits, other, hl7);
  }

  public ServerOptions with(Hl7Options other) {
    return new ServerOptions(data, address, model, network, limits, streams, other);
  }

  /** The defaults: English, on the loopback address. Port 0 is any that is free. */
  public static ServerOptions local(Path data, int port) throws IOException {
    return new ServerOptions(
        data,
        Address.loopback(port),
        ModelFolder.bundled("en"),
        Optional.empty(),
        Limits.DEFAULT,
        Streams.Limits.DEFAULT,
        Hl7Options.DEFAULT);
  }
}
