package org.dikte.reports.export;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The forms in which a report leaves Dikte. {@code docs/integration.md} describes each. */
public enum ExportFormat {
  TEXT("text/plain; charset=utf-8", "txt"),
  PDF("application/pdf", "pdf"),
  HL7("x-application/hl7-v2+er7; charset=utf-8", "hl7"),
  FHIR("application/fhir+json; charset=utf-8", "json");

  private final String mediaType;
  private final String extension;

  ExportFormat(String mediaType, String extension) {
    this.mediaType = mediaType;
    this.extension = extension;
  }

  public String mediaType() {
    return mediaType;
  }

  /** Without the dot. */
  public String extension() {
    return extension;
  }

  /**
   * The whole file.
   *
   * @throws IllegalArgumentException with a message for the user, if this format cannot hold the
   *     report as it stands
   */
  public byte[] write(ReportDocument report) {
    return switch (this) {
      case TEXT -> new Sheet(report).plainText().getBytes(UTF_8);
      case PDF -> PdfReport.write(new Sheet(report));
      case HL7 -> Hl7Result.encode(report, Envelope.fresh()).getBytes(UTF_8);
      case FHIR -> FhirReport.write(report).getBytes(UTF_8);
    };
  }
}
