package org.dikte.server.drafting;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import org.dikte.server.http.Refusal;

/** How far a report has come. */
public enum Status {
  DRAFT,
  PRELIMINARY,
  FINAL;

  /** The name in JSON and in the database. */
  @JsonValue
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static Status of(String id) {
    return Arrays.stream(values())
        .filter(status -> status.id().equals(id))
        .findFirst()
        .orElseThrow(() -> Refusal.invalid("A status is draft, preliminary or final."));
  }
}
