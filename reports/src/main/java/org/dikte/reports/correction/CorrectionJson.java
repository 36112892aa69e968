package org.dikte.reports.correction;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.dikte.reports.JsonLine;

/** A correction as one line of JSON. {@code docs/correction.md} lists the fields. */
public final class CorrectionJson {
  private CorrectionJson() {}

  /** An empty id is left out. */
  public static String of(String id, Correction correction) {
    return JsonLine.of(
        json -> {
          if (!id.isEmpty()) {
            json.writeStringField("id", id);
          }
          json.writeStringField("text", correction.text());
          json.writeStringField("original", correction.original());
          JsonLine.objects(json, "changes", correction.changes(), each -> write(json, each));
          JsonLine.objects(
              json, "suggestions", correction.suggestions(), each -> write(json, each));
        });
  }

  private static void write(JsonGenerator json, Change change) throws IOException {
    json.writeNumberField("start", change.start());
    json.writeNumberField("end", change.end());
    json.writeStringField("from", change.from());
    json.writeStringField("to", change.to());
    JsonLine.rounded(json, "probability", change.probability());
    if (!change.reason().isEmpty()) {
      json.writeStringField("reason", change.reason());
    }
  }
}
