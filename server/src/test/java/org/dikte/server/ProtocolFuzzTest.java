package org.dikte.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.BugDetectors;
import com.code_intelligence.jazzer.junit.FuzzTest;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever a client sends to a real server is answered or refused, and never makes it fail. The
 * seeds are valid messages, each also with odd values in place of each of its own.
 */
class ProtocolFuzzTest {
  private static final List<String> ODD =
      List.of("null", "-1", "4294967297", "\"\"", "[null]", "{}", "\"\\ud800\\u0000\"");
  private static final Pattern VALUE = Pattern.compile("(?<=[:\\[])(\"[^\"]*\"|\\d+|true)");
  private static final String DRAFT = "/api/reports/*";
  private static final List<String> ROUTES =
      List.of(
          "PUT " + DRAFT,
          "POST /api/orders",
          "POST /api/open",
          "PUT /api/settings",
          "POST /api/templates/preview",
          "POST /api/check",
          "POST /api/flag",
          "POST /api/correct",
          "PUT /api/account");

  @TempDir static Path data;
  private static TestServer server;
  private static TestClient ada;

  @BeforeAll
  static void start() throws IOException {
    server = TestServer.start(data);
    ada = server.client("ada");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  /** The first character picks the route. */
  static Stream<byte[]> body() {
    return seeds(
        "0{'revision':1,'exam':{'patientId':'P1','patientName':'A^B','birthDate':'1960-04-01','performedAt':'2026-03-02T11:30'},'document':{'text':'A ⟦B⟧ cyst.','fields':[{'name':'B','start':2,'end':5,'required':true}],'words':[{'start':0,'end':1,'take':'t'}]}}",
        "1{'accession':'A1','patientId':'P1','sex':'F'}",
        "2{'accession':'A1','patientId':'P1'}",
        "3{'punctuation':'spoken','replacements':[{'spoken':'disc','written':'disk'}],'style':'','learn':true}",
        "4{'name':'A','source':'[Side*: | right] x'}",
        "5{'text':'Left 5 mm cyst.','language':'en','exam':{'sex':'F'}}",
        "6{'words':[{'word':'no','start':0,'end':1,'confidence':1}]}",
        "6{'text':'No plural effusion.'}",
        "7{'text':'No plural effusion.','prior':'Pleural.','findings':['effusion']}",
        "8{'displayName':'Ada'}");
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void body(byte[] input) {
    String[] route =
        ROUTES
            .get(input.length == 0 ? 0 : Math.floorMod(input[0] - '0', ROUTES.size()))
            .split(" ", -1);
    String path = route[1].equals(DRAFT) ? ada.draft("") : route[1];

    TestClient.Answer answer =
        ada.send(route[0], path, ArrayUtils.subarray(input, 1, input.length));

    requireNoFailure(answer);
    if (answer.status() == 200 && route[1].equals(DRAFT)) {
      requireNoFailure(ada.sign(path, "final"));
      List.of("text", "hl7", "fhir")
          .forEach(format -> requireNoFailure(ada.get(path + "/export/" + format)));
    }
  }

  static Stream<byte[]> live() {
    return seeds(
        "{'type':'start','take':'take-0001','sampleRate':16000}\n{'type':'cursor','run':1,'applied':0,'before':'A','dictate':1}\n\0\0\0\0samples.\n{'type':'stop','samples':4}");
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void live(byte[] script) {
    converse(() -> ada.draft("") + "/live", script, "{}");
  }

  static Stream<byte[]> vosk() {
    return seeds(
        "{'config':{'sample_rate':16000,'words':true,'max_alternatives':2,'phrase_list':['one']}}\nsamples\n{'reset':1}",
        "RIFF$\0\0\0WAVEfmt \20\0\0\0\1\0\1\0@\37\0\0\0>\0\0\2\0\20\0data\4\0\0\0abcd");
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void vosk(byte[] script) {
    converse(() -> "/vosk", script, "{\"eof\":1}");
  }

  /** Sends each line as text if it starts with a brace, and then a message that ends the socket. */
  private static void converse(Supplier<String> path, byte[] script, String last) {
    URI own = server.address();
    // Jazzer takes a new connection for a finding, unless it is told to expect it.
    try (var expectingIt =
            BugDetectors.allowNetworkConnections((host, port) -> port == own.getPort());
        Wire wire = new Wire(ada, path.get())) {
      try {
        for (String line : new String(script, ISO_8859_1).split("\n", -1)) {
          wire.send(line.startsWith("{") ? line : line.getBytes(ISO_8859_1));
        }
        wire.send(last);
      } catch (CompletionException expected) {
        // The server has refused an earlier message.
      }
      JsonNode message = wire.next();
      while (!message.has("closed")) {
        message = wire.next();
      }
    }
    assertThat(server.log()).isEmpty();
  }

  private static void requireNoFailure(TestClient.Answer answer) {
    assertThat(answer.status()).as("%s", server.log()).isLessThan(500);
    if (answer.status() >= 400) {
      assertThat(answer.json().path("message").asText()).isNotBlank();
    }
  }

  private static Stream<byte[]> seeds(String... valid) {
    List<String> seeds = new ArrayList<>();
    for (String quoted : valid) {
      String seed = quoted.replace('\'', '"');
      seeds.add(seed);
      VALUE
          .matcher(seed)
          .results()
          .forEach(
              value ->
                  ODD.forEach(
                      odd ->
                          seeds.add(
                              seed.substring(0, value.start())
                                  + odd
                                  + seed.substring(value.end()))));
    }
    return seeds.stream().map(seed -> seed.getBytes(UTF_8));
  }
}
