package org.dikte.reports.export;

import ca.uhn.hl7v2.DefaultHapiContext;
import ca.uhn.hl7v2.HapiContext;
import ca.uhn.hl7v2.parser.CanonicalModelClassFactory;
import ca.uhn.hl7v2.parser.DefaultEscaping;
import ca.uhn.hl7v2.parser.EncodingCharacters;
import ca.uhn.hl7v2.parser.PipeParser;
import ca.uhn.hl7v2.validation.impl.ValidationContextFactory;

/** HAPI's parser as Dikte needs it: any 2.x message is read as 2.5.1, and text stays text. */
public final class Hl7Parser {
  private Hl7Parser() {}

  /** A parser for one thread. */
  public static PipeParser create() {
    HapiContext context = new DefaultHapiContext(new CanonicalModelClassFactory("2.5.1"));
    context.setValidationContext(ValidationContextFactory.noValidation());
    context.getParserConfiguration().setAllowUnknownVersions(true);
    context.getParserConfiguration().setDefaultObx2Type("ST");
    context.getParserConfiguration().setInvalidObx2Type("ST");
    context.getParserConfiguration().setEscaping(new LiteralEscaping());
    // HAPI would count the ids of acknowledgements in a file of the working directory.
    context.getParserConfiguration().setIdGenerator(Envelope::newControlId);
    return context.getPipeParser();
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
