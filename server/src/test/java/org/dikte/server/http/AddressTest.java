package org.dikte.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.javalin.http.HandlerType;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.dikte.server.accounts.Credentials;
import org.dikte.server.store.Database;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules are tried on values. Only the test of TLS listens, and on the loopback address. */
class AddressTest {
  private static final Optional<URI> URL = Optional.of(URI.create("https://dikte.invalid/"));

  @Test
  void anotherAddressNeedsEncryptionAndAName() {
    assertThatThrownBy(
            new Address("0.0.0.0", 0, Optional.empty(), Optional.empty(), false)::requireSafe)
        .hasMessageContaining("needs encryption");
    assertThatThrownBy(new Address("0.0.0.0", 0, URL, Optional.empty(), false)::requireSafe)
        .hasMessageContaining("needs encryption");
    assertThatThrownBy(
            new Address("0.0.0.0", 0, Optional.empty(), Optional.empty(), true)::requireSafe)
        .hasMessageContaining("--url");
    for (String url :
        List.of("http://dikte.invalid", "https://dikte.invalid/path", "dikte.invalid")) {
      assertThatThrownBy(
              new Address("0.0.0.0", 0, Optional.of(URI.create(url)), Optional.empty(), true)
                  ::requireSafe)
          .hasMessageContaining("https://NAME");
    }
  }

  @Test
  void behindAProxyOnlyItsOriginCounts() throws IOException {
    Address address = new Address("0.0.0.0", 8470, URL, Optional.empty(), true);
    address.requireSafe();

    assertThat(address.page(8470)).hasToString("https://dikte.invalid");
    assertThat(address.isOwnHost("DIKTE.invalid:443")).isTrue();
    assertThat(address.isOwnHost("other.invalid")).isFalse();
    assertThat(address.isOwnOrigin("https://dikte.invalid", "127.0.0.1:8470")).isTrue();
    assertThat(address.isOwnOrigin("http://dikte.invalid", "dikte.invalid")).isFalse();
    assertThat(address.isOwnOrigin("https://dikte.invalid:8443", "dikte.invalid")).isFalse();
  }

  @Test
  void servesTlsWithASecureCookie(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("keys.p12");
    List<String> keytool =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/keytool", "-keystore", file.toString()));
    keytool.addAll(
        List.of(
            "-genkeypair -keyalg EC -dname CN=test -ext san=ip:127.0.0.1 -storepass secret"
                .split(" ")));
    assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
    assertThatThrownBy(() -> Address.Tls.read(file, "wrong"))
        .hasMessageContaining("password is wrong");
    Address.Tls tls = Address.Tls.read(file, "secret");
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(tls.keys());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    Address address = new Address(Address.LOOPBACK, 0, Optional.empty(), Optional.of(tls), false);
    Feature signIn =
        routes ->
            routes.open(
                HandlerType.GET, "/in", request -> new SessionCookie(address).set(request, "x"));

    try (Database database = Database.open(folder.resolve("test.db"));
        WebServer server =
            new WebServer(
                address,
                new Credentials(database, Clock.systemUTC(), Duration.ZERO),
                new Uploads(folder, 1),
                new SimpleMeterRegistry(),
                new Log(line -> {}),
                List.of(signIn))) {
      HttpRequest request =
          HttpRequest.newBuilder(address.page(server.start()).resolve("/in")).build();
      var answer =
          HttpClient.newBuilder()
              .sslContext(context)
              .build()
              .send(request, HttpResponse.BodyHandlers.discarding());

      assertThat(answer.sslSession()).isPresent();
      assertThat(answer.headers().firstValue("Set-Cookie").orElseThrow())
          .startsWith("__Host-")
          .contains("Secure");
    }
  }
}
