package org.dikte.app.server;

import java.time.Duration;
import org.dikte.server.Limits;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that set the server's limits. */
final class LimitsChoice {
  @Option(
      names = "--max-upload",
      paramLabel = "MB",
      converter = Positive.class,
      description = "The size of one uploaded file. Default: ${DEFAULT-VALUE}.")
  private int uploadMegabytes = (int) (Limits.DEFAULT.uploadBytes() >> 20);

  @Option(
      names = "--idle-minutes",
      paramLabel = "N",
      converter = Positive.class,
      description = "A browser that is idle so long must sign in again. Default: ${DEFAULT-VALUE}.")
  private int idleMinutes = (int) Limits.DEFAULT.idleTime().toMinutes();

  @Option(
      names = "--audio-days",
      paramLabel = "N",
      converter = Positive.class,
      description = "Audio is deleted after so many days. Default: ${DEFAULT-VALUE}.")
  private int audioDays = (int) Limits.DEFAULT.audioKept().toDays();

  static final class Positive implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      if (!value.matches("[1-9]\\d{0,5}")) {
        throw new TypeConversionException("'" + value + "' is not a whole number from 1 to 999999");
      }
      return Integer.valueOf(value);
    }
  }

  Limits limits() {
    return new Limits(
        (long) uploadMegabytes << 20, Duration.ofMinutes(idleMinutes), Duration.ofDays(audioDays));
  }
}
