package org.dikte.server.hl7;

import ca.uhn.hl7v2.ErrorCode;
import ca.uhn.hl7v2.HL7Exception;
import ca.uhn.hl7v2.model.v251.message.ACK;
import ca.uhn.hl7v2.model.v251.segment.ERR;
import org.dikte.reports.export.Envelope;
import org.dikte.reports.export.Hl7Header;
import org.jspecify.annotations.Nullable;

/** The ACK message that answers a received one. */
final class Acknowledgement {
  private Acknowledgement() {}

  /** Accepts the message, or with a {@code nak} says why not. */
  static String of(Incoming message, @Nullable Nak nak) {
    Envelope envelope =
        Envelope.fresh().answering(message.get("MSH", 3), message.get("MSH", 4), "", "");
    try {
      ACK ack = new ACK();
      Hl7Header.fill(ack.getMSH(), envelope, "ACK", message.get("MSH", 9, 2));
      ack.getMSA().getAcknowledgmentCode().setValue(code(message, nak));
      ack.getMSA().getMessageControlID().setValue(message.get("MSH", 10));
      if (nak != null) {
        // Senders before 2.5 look for the text in MSA, and later ones in ERR.
        ack.getMSA().getTextMessage().setValue(nak.getMessage());
        ERR error = ack.getERR();
        error.getHL7ErrorCode().getIdentifier().setValue(Integer.toString(nak.reason.getCode()));
        error.getHL7ErrorCode().getText().setValue(nak.reason.getMessage());
        error.getHL7ErrorCode().getNameOfCodingSystem().setValue("HL70357");
        error.getSeverity().setValue("E");
        error.getUserMessage().setValue(nak.getMessage());
      }
      return ack.encode();
    } catch (HL7Exception e) {
      throw new IllegalStateException(e);
    }
  }

  /** A sender in enhanced mode that asks for an accept acknowledgement gets CA, CE or CR. */
  private static String code(Incoming message, @Nullable Nak nak) {
    String code = nak == null ? "AA" : nak.code.name();
    String wanted = message.get("MSH", 15);
    if (wanted.isEmpty() || wanted.equals("NE")) {
      return code;
    }
    // There, a sender tries again after CE, which must therefore mean that the fault was ours.
    return nak == null ? "CA" : nak.reason == ErrorCode.APPLICATION_INTERNAL_ERROR ? "CE" : "CR";
  }
}
