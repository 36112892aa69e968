package org.dikte.server.audio;

import java.time.Duration;
import java.time.Instant;

/**
 * One recording of a report, as mono 16-bit little-endian samples.
 *
 * @param id its row in the database
 * @param name what the API calls it; unique within its report
 */
public record Take(long id, String reportId, String name, int sampleRate, Instant createdAt) {
  public static final Duration MAX_LENGTH = Duration.ofHours(1);

  static final int SAMPLE_BYTES = 2;

  public long millis(long samples) {
    return samples * 1000 / sampleRate;
  }

  public long samples(long millis) {
    return Math.min(millis, MAX_LENGTH.toMillis()) * sampleRate / 1000;
  }
}
