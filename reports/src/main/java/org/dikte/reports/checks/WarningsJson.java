package org.dikte.reports.checks;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The warnings of one report as one line of JSON, with the names that the records have. */
public final class WarningsJson {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private WarningsJson() {}

  public static String write(List<Warning> warnings) throws IOException {
    return MAPPER.writeValueAsString(Map.of("warnings", warnings));
  }
}
