package org.dikte.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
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
 * @param networks gives the neural model, if any, that listens too; asked once for each language
 *     code
 */
public record ServerOptions(
    Path data,
    Address address,
    ModelFolder model,
    IOFunction<String, Optional<SpeechNetwork>> networks,
    Limits limits,
    Streams.Limits streams,
    Hl7Options hl7) {

  public ServerOptions with(Streams.Limits other) {
    return new ServerOptions(data, address, model, networks, limits, other, hl7);
  }

  public ServerOptions with(Hl7Options other) {
    return new ServerOptions(data, address, model, networks, limits, streams, other);
  }

  public ServerOptions with(SpeechNetwork forEachLanguage) {
    return new ServerOptions(
        data, address, model, language -> Optional.of(forEachLanguage), limits, streams, hl7);
  }

  /** The defaults: English, on the loopback address. Port 0 is any that is free. */
  public static ServerOptions local(Path data, int port) throws IOException {
    return new ServerOptions(
        data,
        Address.loopback(port),
        ModelFolder.bundled("en"),
        language -> Optional.empty(),
        Limits.DEFAULT,
        Streams.Limits.DEFAULT,
        Hl7Options.DEFAULT);
  }
}
