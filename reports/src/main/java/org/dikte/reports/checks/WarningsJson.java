package org.dikte.reports.checks;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import org.dikte.reports.JsonLine;

/** The warnings of one report as one line of JSON, with the names that the records have. */
public final class WarningsJson {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private WarningsJson() {}

  /** An empty id is left out. */
  public static String of(String id, List<Warning> warnings) {
    return JsonLine.of(
        json -> {
          if (!id.isEmpty()) {
            json.writeStringField("id", id);
          }
          json.writeFieldName("warnings");
          MAPPER.writeValue(json, warnings);
        });
  }
}
