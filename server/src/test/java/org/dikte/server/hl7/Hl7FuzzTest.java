package org.dikte.server.hl7;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ca.uhn.hl7v2.ErrorCode;
import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dikte.server.drafting.Exam;
import org.dikte.server.http.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever comes over MLLP is taken or refused, and can be acknowledged. */
class Hl7FuzzTest {
  static Stream<byte[]> order() {
    return Stream.of(
            Messages.order(Messages.PATIENT, Messages.newOrder("A1")),
            Messages.message("token", "8859/9", Messages.PATIENT, "ORC|CA||A1", "IPC|A2"))
        .map(message -> message.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void order(byte[] message) {
    Incoming header = Incoming.NOTHING;
    Nak nak = null;
    try {
      header = Incoming.header(message);
      for (Order order :
          Order.allOf(header.whole(message, UTF_8), Hl7Options.DEFAULT.accession())) {
        order.exam(Exam.UNKNOWN);
      }
    } catch (Nak refused) {
      nak = refused;
    } catch (Refusal refused) {
      nak = Nak.error(ErrorCode.DATA_TYPE_ERROR, refused.getMessage());
    }

    assertThat(Acknowledgement.of(header, nak))
        .startsWith("MSH|")
        .containsOnlyOnce("\rMSA|")
        .doesNotContain("\u000B", "\u001C");
  }

  /** These are no seeds, since inputs of their size would slow the fuzzer. */
  @Test
  void aMessageOfVeryManyPartsIsRefusedBeforeTheyAreBuilt() {
    String segments =
        Messages.order("NTE|1\r".repeat(50_000) + Messages.PATIENT, "ORC|NW||A\r".repeat(50_000));
    String repeats = Messages.order(Messages.PATIENT + "~".repeat(1_000_000), "ORC|NW||A1");
    for (byte[] message : List.of(segments.getBytes(UTF_8), repeats.getBytes(UTF_8))) {
      assertThatThrownBy(() -> Incoming.header(message).whole(message, UTF_8))
          .hasMessageContaining("segments and");
    }
  }

  static Stream<byte[]> frames() {
    String answer =
        "\u000BMSH|^~\\&|RIS||||||ACK|1|P|2.5\rMSA|AE|M1|No\\.br\\\rERR|||1^Why\u001C\r";
    return Stream.of(answer + answer, "GET / HTTP/1.1").map(frames -> frames.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void frames(byte[] received) throws IOException {
    try (Socket socket =
        new Socket() {
          @Override
          public InputStream getInputStream() {
            return new ByteArrayInputStream(received);
          }
        }) {
      Mllp frames = new Mllp(socket);
      for (Optional<byte[]> next = frames.read(Duration.ofMinutes(1));
          next.isPresent();
          next = frames.read(Duration.ofMinutes(1))) {
        assertThat(next.get().length).isLessThanOrEqualTo(Mllp.MAX_BYTES);
        assertThat(Incoming.lenient(next.get()).text("MSA", 3).length())
            .isLessThan(received.length);
      }
    } catch (ProtocolException | Nak refusal) {
      assertThat(refusal.getMessage()).isNotBlank();
    }
  }
}
