package org.dikte.server.hl7;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How a server exchanges HL7 messages.
 *
 * @param listen where orders are taken over MLLP
 * @param send where signed reports go
 * @param accession the fields that may hold an order's accession number; the first that is filled
 *     counts
 * @param encoding of orders that name none in MSH-18
 * @param firstRetry the wait after a delivery has failed. It doubles, up to a minute.
 */
public record Hl7Options(
    Optional<MllpAddress> listen,
    Optional<MllpAddress> send,
    List<Hl7Field> accession,
    Charset encoding,
    Duration firstRetry) {
  /** No MLLP at all. */
  public static final Hl7Options DEFAULT =
      new Hl7Options(
          Optional.empty(),
          Optional.empty(),
          List.of(
              new Hl7Field("IPC", 1),
              new Hl7Field("OBR", 18),
              new Hl7Field("OBR", 3),
              new Hl7Field("ORC", 3)),
          StandardCharsets.UTF_8,
          Duration.ofSeconds(1));
}
