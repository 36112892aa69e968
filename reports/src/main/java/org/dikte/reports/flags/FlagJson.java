package org.dikte.reports.flags;

import java.util.List;
import java.util.Locale;
import org.dikte.reports.JsonLine;

/** A text and its flags as one line of JSON. {@code docs/flags.md} lists the fields. */
public final class FlagJson {
  private FlagJson() {}

  /** An empty id is left out. */
  public static String of(String id, String text, List<Flag> flags) {
    return JsonLine.of(
        json -> {
          if (!id.isEmpty()) {
            json.writeStringField("id", id);
          }
          json.writeStringField("text", text);
          JsonLine.objects(
              json,
              "flags",
              flags,
              flag -> {
                json.writeStringField("kind", flag.kind().name().toLowerCase(Locale.ROOT));
                json.writeNumberField("start", flag.start());
                json.writeNumberField("end", flag.end());
                json.writeStringField("text", text.substring(flag.start(), flag.end()));
                JsonLine.rounded(json, "probability", flag.probability());
                JsonLine.strings(json, "alternatives", flag.alternatives());
              });
        });
  }
}
