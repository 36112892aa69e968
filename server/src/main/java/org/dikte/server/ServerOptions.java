package org.dikte.server;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.recognizer.ModelFolder;
import org.dikte.server.http.Address;

/**
 * How a server is run.
 *
 * @param data the folder that it keeps everything in
 * @param model for the default language
 */
public record ServerOptions(Path data, Address address, ModelFolder model, Limits limits) {
  /** The defaults: English, on the loopback address. Port 0 is any that is free. */
  public static ServerOptions local(Path data, int port) throws IOException {
    return new ServerOptions(
        data, Address.loopback(port), ModelFolder.bundled("en"), Limits.DEFAULT);
  }
}
