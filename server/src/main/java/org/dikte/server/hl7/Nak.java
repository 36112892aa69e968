package org.dikte.server.hl7;

import ca.uhn.hl7v2.AcknowledgmentCode;
import ca.uhn.hl7v2.ErrorCode;

/** Why a message is not taken, as its negative acknowledgement says it. */
final class Nak extends Exception {
  final AcknowledgmentCode code;
  final ErrorCode reason;

  private Nak(AcknowledgmentCode code, ErrorCode reason, String message) {
    super(message);
    this.code = code;
    this.reason = reason;
  }

  /** The content is at fault, and sending it again will not help. */
  static Nak error(ErrorCode reason, String message) {
    return new Nak(AcknowledgmentCode.AE, reason, message);
  }

  /** The content was not looked at, or could not be stored. */
  static Nak rejection(ErrorCode reason, String message) {
    return new Nak(AcknowledgmentCode.AR, reason, message);
  }
}
