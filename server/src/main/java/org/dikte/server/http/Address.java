package org.dikte.server.http;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.dikte.corpora.io.InputException;

/**
 * Where a server listens, and how its users reach it.
 *
 * @param port 0 for any that is free
 * @param url what users type, if that is not the host and port
 * @param proxied whether a reverse proxy ends TLS in front of the server
 */
public record Address(
    String host, int port, Optional<URI> url, Optional<Tls> tls, boolean proxied) {
  public static final String LOOPBACK = "127.0.0.1";
  public static final int DEFAULT_PORT = 8470;

  private static final Set<String> LOOPBACK_NAMES = Set.of("localhost", LOOPBACK, "[::1]");

  /** A key with its certificate. */
  public record Tls(KeyStore keys, String password) {
    /** Reads a PKCS #12 file. */
    public static Tls read(Path file, String password) throws IOException {
      try (InputStream in = Files.newInputStream(file)) {
        return new Tls(load(in, file, password), password);
      }
    }

    @Override
    public String toString() {
      return "Tls"; // Without the password.
    }

    private static KeyStore load(InputStream in, Path file, String password) throws InputException {
      try {
        KeyStore keys = KeyStore.getInstance("PKCS12");
        keys.load(in, password.toCharArray());
        for (String alias : Collections.list(keys.aliases())) {
          if (keys.isKeyEntry(alias)) {
            return keys;
          }
        }
      } catch (IOException | GeneralSecurityException e) {
        throw new InputException(file, "this is no PKCS #12 file, or its password is wrong", e);
      }
      throw new InputException(file, "this file holds no private key; export it with the key");
    }
  }

  public static Address loopback(int port) {
    return new Address(LOOPBACK, port, Optional.empty(), Optional.empty(), false);
  }

  /** Refuses any way of serving that would send patient data over a network in the clear. */
  public void requireSafe() throws IOException {
    if (port < 0 || port > 0xFFFF) {
      throw new InputException("there is no port " + port + "; give one from 0 to 65535");
    }
    if (!isLoopback() && !isSecure()) {
      throw new InputException(
          "serving "
              + host
              + " needs encryption: give --tls-keystore, or --proxy if a reverse proxy ends TLS");
    }
    if (url.isEmpty() && (proxied || !isLoopback())) {
      throw new InputException("give the address that users type with --url, as https://NAME");
    }
    if (url.isPresent() && !(isSecure() && isHttpsOrigin(url.get()))) {
      throw new InputException(
          "--url is https://NAME or https://NAME:PORT with no path, and needs --tls-keystore or --proxy");
    }
  }

  /** Whether browsers reach the server over TLS. */
  public boolean isSecure() {
    return tls.isPresent() || proxied;
  }

  /** The address of the page without its last slash, once the port is known. */
  public URI page(int boundPort) {
    return URI.create(
        url.map(Address::origin).orElse(scheme() + "://" + hostInUrl() + ":" + boundPort));
  }

  /** Whether a Host header names this server. Any port will do, as a tunnel may change it. */
  boolean isOwnHost(String header) {
    String name = header.toLowerCase(Locale.ROOT).replaceFirst(":\\d+$", "");
    return LOOPBACK_NAMES.contains(name)
        || name.equalsIgnoreCase(url.map(URI::getHost).orElse(hostInUrl()));
  }

  /** Whether an Origin header is that of the server's own page. */
  boolean isOwnOrigin(String origin, String hostHeader) {
    return url.filter(own -> origin(own).equalsIgnoreCase(origin)).isPresent()
        || (!proxied && origin.equalsIgnoreCase(scheme() + "://" + hostHeader));
  }

  private boolean isLoopback() throws InputException {
    try {
      return InetAddress.getByName(host).isLoopbackAddress();
    } catch (UnknownHostException e) {
      throw new InputException(
          "there is no host \"" + host + "\"; give an address of this machine");
    }
  }

  private String scheme() {
    return tls.isPresent() ? "https" : "http";
  }

  private String hostInUrl() {
    return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
  }

  private static boolean isHttpsOrigin(URI url) {
    return url.getHost() != null && url.toString().matches("https://[^/?#@]+/?");
  }

  private static String origin(URI url) {
    boolean usual = url.getPort() < 0 || url.getPort() == 443;
    return "https://" + url.getHost() + (usual ? "" : ":" + url.getPort());
  }
}
