package org.dikte.server.hl7;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dikte.server.hl7.Messages.PATIENT;
import static org.dikte.server.hl7.Messages.message;
import static org.dikte.server.hl7.Messages.newOrder;
import static org.dikte.server.hl7.Messages.order;

import ca.uhn.hl7v2.HL7Exception;
import ca.uhn.hl7v2.llp.LLPException;
import ca.uhn.hl7v2.llp.MinLLPReader;
import ca.uhn.hl7v2.llp.MinLLPWriter;
import ca.uhn.hl7v2.parser.PipeParser;
import ca.uhn.hl7v2.util.Terser;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import org.dikte.server.ServerOptions;
import org.dikte.server.TestClient;
import org.dikte.server.TestServer;
import org.dikte.server.drafting.Exam;
import org.dikte.server.drafting.Orders;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrdersTest {
  private static TestServer server;
  private static TestClient ris;

  @BeforeAll
  static void start(@TempDir Path data) throws IOException {
    Hl7Options listening =
        new Hl7Options(
            MllpAddress.parse("mllp://127.0.0.1:0"),
            Optional.empty(),
            Hl7Options.DEFAULT.accession(),
            UTF_8,
            Duration.ZERO);
    server = TestServer.start(ServerOptions.local(data, 0).with(listening));
    ris = server.client("ris");
  }

  @AfterAll
  static void stop() {
    server.close();
    assertThat(server.log()).noneMatch(line -> line.matches("(?s).*(Işık|P17|failed).*"));
  }

  /** The code of the acknowledgement, which HAPI must accept. */
  private static String code(String acknowledgement) throws HL7Exception {
    return new Terser(new PipeParser().parse(acknowledgement)).get("/MSA-1");
  }

  private static String post(Object message) throws HL7Exception {
    TestClient.Answer answer = ris.post("/api/orders/hl7", message);
    String code = code(answer.text());
    assertThat(answer.status()).isEqualTo(code.endsWith("A") ? 200 : 422);
    return code;
  }

  private static Optional<Orders.Order> find(String accession) {
    return server.workstation().orders().find(accession);
  }

  private static Exam exam(String accession) {
    return find(accession).orElseThrow().exam();
  }

  @Test
  void placesChangesAndCancelsAnOrder() throws HL7Exception {
    assertThat(post(order(PATIENT, newOrder("A1")))).isEqualTo("AA");
    assertThat(exam("A1"))
        .isEqualTo(
            new Exam(
                "A1",
                "P17",
                "Işık^Deneme İki",
                "1960-04-01",
                "F",
                "CT chest & abdomen",
                "CTCH",
                "Cough\nFever",
                "Referrer One",
                "PL9",
                "2026-03-02T11:30+03:00"));

    post(order("PID|||P17", "ORC|XO||A1", "OBR||||MR^MR brain|||||||||\"\""));
    assertThat(exam("A1").description()).isEqualTo("MR brain");
    assertThat(exam("A1").indication()).isEmpty();
    assertThat(exam("A1").birthDate()).isEqualTo("1960-04-01");

    post(order(PATIENT, "ORC|CA||A1"));
    post(order(PATIENT, "ORC|SC||A1||CM"));
    assertThat(find("A1").orElseThrow().cancelled()).isTrue();
  }

  @Test
  void takesAllOrdersOfAMessageOrNone() throws HL7Exception {
    assertThat(post(order(PATIENT, newOrder("B1"), newOrder("B2")))).isEqualTo("AA");
    assertThat(post(order("PID|||OTHER", newOrder("B3"), "ORC|CA||B2"))).isEqualTo("AE");
    assertThat(find("B3")).isEmpty();
    assertThat(find("B2").orElseThrow().cancelled()).isFalse();
  }

  @Test
  void readsTheDeclaredCharacterSetAndGuessesNone() throws HL7Exception {
    Charset turkish = Charset.forName("ISO-8859-9");
    assertThat(post(order(PATIENT, newOrder("C1")).getBytes(turkish))).isEqualTo("AE");
    post(message("", "8859/9", PATIENT, newOrder("C1")).getBytes(turkish));
    post("\uFEFF" + order(PATIENT, newOrder("C2")).replace("\r", "\r\n"));
    assertThat(exam("C1").patientName()).isEqualTo(exam("C2").patientName()).startsWith("Işık");
  }

  @Test
  void refusesWhatIsNoUsableOrder() throws HL7Exception {
    String good = order(PATIENT, newOrder("D1"));
    assertThat(post("hello")).isEqualTo("AR");
    assertThat(post(good + good)).isEqualTo("AR");
    assertThat(post(good.replace("ORM^O01", "ADT^A01"))).isEqualTo("AR");
    assertThat(post(good.replace("|P|", "|T|"))).isEqualTo("AR");
    assertThat(post(good.replace("D1", ""))).isEqualTo("AE");
    assertThat(post(good.replace("|NW|", "|ZZ|"))).isEqualTo("AE");
    assertThat(post(good.replace("19600401", "19601301"))).isEqualTo("AE");
    assertThat(post(good + "PID|||OTHER")).isEqualTo("AE");
    assertThat(find("D1")).isEmpty();
    assertThat(post(good.replace("2.3|||", "2.3|||AL"))).isEqualTo("CA");
  }

  @Test
  void answersAnyDamagedMessage() throws IOException {
    Reception reception = new Reception(server.workstation(), Hl7Options.DEFAULT);
    Random random = new Random(5);
    byte[] junk = "|^~\\&\r\"0A \u0000ş".getBytes(UTF_8);
    for (int i = 0; i < 150; i++) {
      byte[] damaged = order(PATIENT, newOrder("E" + i)).getBytes(UTF_8);
      for (int hits = 0; hits < 3; hits++) {
        damaged[random.nextInt(i % 3 == 0 ? 12 : damaged.length)] =
            junk[random.nextInt(junk.length)];
      }
      String answer = reception.receive(damaged, server.user("ris")).acknowledgement();
      assertThat(answer).contains("\rMSA|").doesNotContain("Try again");
    }
  }

  @Test
  void mllpNeedsATokenInEachMessage() throws IOException, HL7Exception, LLPException {
    String address = server.log().stream().filter(it -> it.contains("mllp://")).findFirst().get();
    int port = Integer.parseInt(address.substring(address.lastIndexOf(':') + 1));
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      MinLLPWriter out = new MinLLPWriter(socket.getOutputStream(), UTF_8);
      MinLLPReader in = new MinLLPReader(socket.getInputStream(), UTF_8);
      out.writeMessage(message(ris.token(), "", PATIENT, newOrder("F1")));
      assertThat(in.getMessage()).contains("MSA|AA|M1").doesNotContain(ris.token());
      out.writeMessage(message("wrong", "", PATIENT, newOrder("F2")));
      assertThat(code(in.getMessage())).isEqualTo("AR");
      assertThat(socket.getInputStream().read()).isEqualTo(-1);
    }
    assertThat(find("F1")).isPresent();
    assertThat(find("F2")).isEmpty();
  }

  @Test
  void listensInPlainTextOnLoopbackOnly() {
    assertThatThrownBy(() -> new MllpAddress(false, "0.0.0.0", 0).listen(Optional.empty()))
        .hasMessageContaining("unencrypted");
    assertThatThrownBy(() -> new MllpAddress(true, "127.0.0.1", 0).listen(Optional.empty()))
        .hasMessageContaining("--tls-keystore");
    assertThat(MllpAddress.parse("127.0.0.1:2575")).isEmpty();
  }
}
