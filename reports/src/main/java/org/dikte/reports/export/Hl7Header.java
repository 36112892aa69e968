package org.dikte.reports.export;

import ca.uhn.hl7v2.DefaultHapiContext;
import ca.uhn.hl7v2.HL7Exception;
import ca.uhn.hl7v2.HapiContext;
import ca.uhn.hl7v2.model.v251.segment.MSH;
import ca.uhn.hl7v2.parser.DefaultEscaping;
import ca.uhn.hl7v2.parser.EncodingCharacters;
import ca.uhn.hl7v2.validation.impl.ValidationContextFactory;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The start of every HL7 message that Dikte sends. */
public final class Hl7Header {
  static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuuMMdd[HHmmssxx]", Locale.ROOT);

  private Hl7Header() {}

  /** Fills a new message's header, and has that message encode all its text literally. */
  public static void fill(MSH header, Envelope envelope, String code, String event)
      throws HL7Exception {
    HapiContext context = new DefaultHapiContext(ValidationContextFactory.noValidation());
    context.getParserConfiguration().setEscaping(new LiteralEscaping());
    header.getMessage().setParser(context.getPipeParser());
    header.getFieldSeparator().setValue("|");
    header.getEncodingCharacters().setValue("^~\\&");
    header.getSendingApplication().getNamespaceID().setValue("DIKTE");
    header.getReceivingApplication().getNamespaceID().setValue(envelope.receivingApplication());
    header.getReceivingFacility().getNamespaceID().setValue(envelope.receivingFacility());
    header.getDateTimeOfMessage().getTime().setValue(TIME.format(envelope.time()));
    header.getMessageType().getMessageCode().setValue(code);
    header.getMessageType().getTriggerEvent().setValue(event);
    header.getMessageType().getMessageStructure().setValue(header.getMessage().getName());
    header.getMessageControlID().setValue(envelope.controlId());
    header.getProcessingID().getProcessingID().setValue("P");
    header.getVersionID().getVersionID().setValue("2.5.1");
    header.getCharacterSet(0).setValue("UNICODE UTF-8");
  }

  /** HAPI lets text such as {@code \.br\} through, which the receiver then obeys. */
  private static final class LiteralEscaping extends DefaultEscaping {
    /** As a whole value, two quotation marks tell the receiver to delete what it has. */
    private static final String DELETE = "\"\"";

    @Override
    public String escape(String text, EncodingCharacters delimiters) {
      char escape = delimiters.getEscapeCharacter();
      if (text.equals(DELETE)) {
        return escape + "X2222" + escape;
      }
      StringBuilder escaped = new StringBuilder(text.length());
      for (int i = 0; i < text.length(); i++) {
        escaped.append(super.escape(text.substring(i, i + 1), delimiters));
      }
      return escaped.toString();
    }
  }
}
