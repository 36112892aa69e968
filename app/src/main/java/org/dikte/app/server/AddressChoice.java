package org.dikte.app.server;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.dikte.corpora.io.TextFile;
import org.dikte.server.http.Address;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where the server listens, and how it is reached. */
final class AddressChoice {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Default: ${DEFAULT-VALUE}; 0 takes any free one.")
  private int port = Address.DEFAULT_PORT;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "Default: ${DEFAULT-VALUE}. Any but loopback needs --url, and --tls-keystore or --proxy.")
  private String host = Address.LOOPBACK;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "What users type, such as https://dikte.example.org.")
  private @Nullable URI url;

  @Option(names = "--proxy", description = "Declares that a reverse proxy at --url ends TLS.")
  private boolean proxied;

  @Option(
      names = "--tls-keystore",
      paramLabel = "FILE",
      description = "The server's key and certificate, as PKCS #12.")
  private @Nullable Path keystore;

  @Option(
      names = "--tls-password-file",
      paramLabel = "FILE",
      description = "Its first line is the keystore's password.")
  private @Nullable Path passwordFile;

  Address address() throws IOException {
    Optional<Address.Tls> tls =
        keystore == null ? Optional.empty() : Optional.of(Address.Tls.read(keystore, password()));
    return new Address(host, port, Optional.ofNullable(url), tls, proxied);
  }

  private String password() throws IOException {
    if (passwordFile == null) {
      return "";
    }
    try (BufferedReader lines = TextFile.of(passwordFile).open()) {
      return Objects.requireNonNullElse(lines.readLine(), "");
    }
  }
}
