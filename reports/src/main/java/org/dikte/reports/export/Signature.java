package org.dikte.reports.export;

import java.time.OffsetDateTime;

/** Who signed, and when. Exports show the time with the offset that it has here. */
public record Signature(String signerId, String signerName, OffsetDateTime time) {
  public Signature {
    signerId = Printable.line(signerId);
    signerName = signerName.isBlank() ? signerId : Printable.line(signerName);
  }
}
