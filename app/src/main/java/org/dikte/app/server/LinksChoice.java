package org.dikte.app.server;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.dikte.server.hl7.Hl7Field;
import org.dikte.server.hl7.Hl7Options;
import org.dikte.server.hl7.MllpAddress;
import org.dikte.server.live.Streams;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options for live streams and for HL7. */
final class LinksChoice {
  @Option(
      names = "--max-streams",
      paramLabel = "N",
      converter = LimitsChoice.Positive.class,
      description =
          "Live dictations at once. Default: as many as the cores and the heap allow, here ${DEFAULT-VALUE}.")
  private int maxStreams = Streams.Limits.DEFAULT.streams();

  @Option(
      names = "--hl7-listen",
      paramLabel = "URL",
      converter = AddressForm.class,
      description = "Take orders at mllp://127.0.0.1:PORT, or with TLS at mllps://HOST:PORT.")
  private @Nullable MllpAddress listen;

  @Option(
      names = "--hl7-send",
      paramLabel = "URL",
      converter = AddressForm.class,
      description = "Send signed reports to mllps://HOST:PORT, or unencrypted to mllp://HOST:PORT.")
  private @Nullable MllpAddress send;

  @Option(
      names = "--hl7-accession",
      paramLabel = "FIELD",
      split = ",",
      converter = FieldForm.class,
      description = "Where an order has its accession number. Default: ${DEFAULT-VALUE}.")
  private List<Hl7Field> accession = Hl7Options.DEFAULT.accession();

  @Option(
      names = "--hl7-encoding",
      paramLabel = "NAME",
      description = "Of orders that name none in MSH-18. Default: ${DEFAULT-VALUE}.")
  private Charset encoding = Hl7Options.DEFAULT.encoding();

  static final class AddressForm implements ITypeConverter<MllpAddress> {
    @Override
    public MllpAddress convert(String value) {
      return MllpAddress.parse(value)
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      "write mllps://HOST:PORT for TLS, or mllp://HOST:PORT for none"));
    }
  }

  static final class FieldForm implements ITypeConverter<Hl7Field> {
    @Override
    public Hl7Field convert(String value) {
      return Hl7Field.parse(value)
          .orElseThrow(() -> new TypeConversionException("write a field as in OBR-18"));
    }
  }

  Streams.Limits streams() {
    return Streams.Limits.DEFAULT.withStreams(maxStreams);
  }

  Hl7Options hl7() {
    return new Hl7Options(
        Optional.ofNullable(listen),
        Optional.ofNullable(send),
        accession,
        encoding,
        Hl7Options.DEFAULT.firstRetry());
  }
}
