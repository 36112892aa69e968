package org.dikte.server.hl7;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import ca.uhn.hl7v2.llp.MinLLPReader;
import ca.uhn.hl7v2.llp.MinLLPWriter;
import ca.uhn.hl7v2.parser.PipeParser;
import ca.uhn.hl7v2.util.Terser;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.ThreadUtils;
import org.dikte.server.ServerOptions;
import org.dikte.server.TestClient;
import org.dikte.server.TestServer;
import org.dikte.server.Workstation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The test itself is the receiver, with HAPI's MLLP and parser. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ResultsTest {
  @TempDir Path data;
  private ServerSocket receiver;
  private TestServer server;
  private TestClient ada;

  @BeforeEach
  void listen() throws IOException {
    receiver = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    start();
  }

  private void start() throws IOException {
    Hl7Options sending =
        new Hl7Options(
            Optional.empty(),
            Optional.of(new MllpAddress(false, "127.0.0.1", receiver.getLocalPort())),
            Hl7Options.DEFAULT.accession(),
            UTF_8,
            Duration.ofMillis(2));
    server = TestServer.start(ServerOptions.local(data, 0).with(sending));
    ada = server.client("ada");
  }

  @AfterEach
  void stop() throws IOException {
    server.close();
    receiver.close();
  }

  private String ordered(String accession) {
    ada.post("/api/orders/hl7", Messages.order(Messages.PATIENT, Messages.newOrder(accession)));
    String id = ada.post("/api/open", Map.of("accession", accession)).ok().get("id").asText();
    return written("/api/reports/" + id, "Sağ akciğer | normal.");
  }

  private String written(String report, String text) {
    JsonNode revision = ada.get(report).ok().get("revision");
    ada.put(report, Map.of("revision", revision, "document", Map.of("text", text))).ok();
    return report;
  }

  /** Takes a message, and answers with an MSA in which ID is its control id; or hangs up. */
  private Terser take(String answer) throws Exception {
    try (Socket socket = receiver.accept()) {
      String text = new MinLLPReader(socket.getInputStream(), UTF_8).getMessage();
      Terser message = new Terser(new PipeParser().parse(text));
      if (!answer.isEmpty()) {
        new MinLLPWriter(socket.getOutputStream(), UTF_8)
            .writeMessage(
                "MSH|^~\\&|||||||ACK|1|P|2.3\rMSA|" + answer.replace("ID", message.get("/MSH-10")));
      }
      return message;
    }
  }

  /** The report's latest delivery, once it waits no more. */
  private JsonNode outcome(String report) throws InterruptedException {
    while (true) {
      JsonNode latest = ada.get(report + "/deliveries").ok().at("/deliveries/0");
      if (!latest.get("state").asText().equals("waiting")) {
        return latest;
      }
      Thread.sleep(20);
    }
  }

  @Test
  void answersTheOrderWithEachStageInTurn() throws Exception {
    String report = ordered("A1");
    ada.sign(report, "preliminary").ok();
    ada.sign(report, "final").ok();
    String addendum = "/api/reports/" + ada.post(report + "/addenda", "").ok().get("id").asText();
    ada.sign(written(addendum, "Also a cyst."), "final").ok();

    assertThat(take("").get("/.OBR-25")).isEqualTo("P");
    Terser first = take("AA|ID");
    assertThat(first.get("/.OBR-25")).isEqualTo("P");
    assertThat(first.get("/MSH-5")).isEqualTo("RIS");
    assertThat(first.get("/.PID-3-4")).isEqualTo("HOSP");
    assertThat(first.get("/.OBR-2")).isEqualTo("PL9");
    assertThat(first.get("/.OBR-7")).isEqualTo("20260302083000+0000");
    assertThat(first.get("/.OBX-5")).isEqualTo("Sağ akciğer | normal.");
    assertThat(take("CA|ID").get("/.OBR-25")).isEqualTo("F");
    assertThat(take("AA|ID").get("/.OBR-25")).isEqualTo("C");
    assertThat(outcome(addendum).get("state").asText()).isEqualTo("delivered");
  }

  @Test
  void sendsTheSameMessageUntilItIsAcknowledgedEvenAfterARestart() throws Exception {
    String report = ordered("A1");
    ada.sign(report, "final").ok();
    String id = take("AA|another").get("/MSH-10");
    assertThat(take("AR|ID").get("/MSH-10")).isEqualTo(id);
    try (Socket unanswered = receiver.accept()) {
      assertThat(unanswered.getInputStream().read()).isEqualTo(0x0B);
      server.close();
    }
    start();
    assertThat(take("AA|ID").get("/MSH-10")).isEqualTo(id);
    assertThat(outcome(report).get("attempts").asInt()).isEqualTo(4);
  }

  @Test
  void showsARejectionAndCanSendAgain() throws Exception {
    String report = ordered("A1");
    assertThat(ada.post(report + "/deliveries", "").refusal()).isEqualTo("409 not-signed");
    ada.sign(report, "final").ok();
    String id = take("AE|ID|Unknown patient P17").get("/MSH-10");
    assertThat(outcome(report).get("error").asText()).endsWith("AE: Unknown patient P17");
    assertThat(server.log()).noneMatch(line -> line.contains("P17"));
    ada.post(report + "/deliveries", "").ok();
    assertThat(take("AA|ID").get("/MSH-10")).isNotEqualTo(id);
    assertThat(outcome(report).get("state").asText()).isEqualTo("delivered");
  }

  @Test
  void aMessageThatKeepsFailingHoldsUpNoOtherReport() throws Exception {
    ada.sign(ordered("A1"), "final").ok();
    ada.sign(ordered("A2"), "final").ok();
    assertThat(take("").get("/.OBR-3")).isEqualTo("A1");
    assertThat(take("AA|ID").get("/.OBR-3")).isEqualTo("A2");
  }

  @Test
  void aCourierThatIsStoppedWhileItReadsTheOutboxCallsNobody() throws Exception {
    ada.sign(ordered("A1"), "final").ok();
    try (ServerSocket other = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      MllpAddress address = new MllpAddress(false, "127.0.0.1", other.getLocalPort());
      server.workstation().database().transaction(() -> startAndStopACourier(address)).join();
      other.setSoTimeout(50);
      assertThatExceptionOfType(SocketTimeoutException.class).isThrownBy(other::accept);
    }
  }

  /** Gives the thread that stops it, once that has nothing left to do but wait. */
  private Thread startAndStopACourier(MllpAddress address) {
    Workstation workstation = server.workstation();
    Courier courier =
        new Courier(new Outbox(workstation), address, Duration.ZERO, workstation.log());
    ThreadUtils.sleepQuietly(Duration.ofMillis(100));
    Thread stopping = new Thread(courier::close);
    stopping.start();
    while (stopping.getState() == Thread.State.RUNNABLE) {
      Thread.onSpinWait();
    }
    return stopping;
  }

  @Test
  void aReportWithoutAPatientIsSignedButShownAsNotSent() throws InterruptedException {
    String report = ada.draft("Normal.");
    ada.sign(report, "final").ok();
    assertThat(outcome(report).get("error").asText()).contains("patient's id");
  }
}
