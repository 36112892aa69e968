package org.dikte.corpora.archive;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Table;

/** Reports as JSON objects: one a line, or in an array. */
final class JsonReports {
  private static final int MAX_BAD_LINES = 20;
  private static final int MAX_DEPTH = 100;
  private static final int MAX_LISTED_FIELDS = 20;

  /** Fields that may wrap reports. Other nested objects, such as a patient's, are never read. */
  private static final Set<String> WRAPPERS =
      Set.of("reports", "report", "data", "records", "results", "items", "rows");

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(TextFile.MAX_PIECE_CHARS)
                  .maxNestingDepth(MAX_DEPTH)
                  .build())
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  private final TextFile file;
  private final Consumer<Report> consumer;
  private final Set<String> fieldsSeen = new LinkedHashSet<>();
  private long linesBefore;
  private boolean foundText;

  private JsonReports(TextFile file, Consumer<Report> consumer) {
    this.file = file;
    this.consumer = consumer;
  }

  /** Reads JSON Lines, where a bad line costs only itself. */
  static void readLines(TextFile file, Consumer<Report> consumer, Consumer<String> problems)
      throws IOException {
    JsonReports reader = new JsonReports(file, consumer);
    int badLines = 0;
    try (BufferedReader in = file.open()) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        try (JsonParser json = JSON.createParser(line)) {
          reader.readValues(json);
        } catch (InputException e) {
          if (++badLines > MAX_BAD_LINES) {
            throw e;
          }
          problems.accept(InputException.describe(e));
        }
        reader.linesBefore++;
      }
    }
    reader.requireText();
  }

  static void readDocument(TextFile file, Consumer<Report> consumer) throws IOException {
    JsonReports reader = new JsonReports(file, consumer);
    try (Reader in = file.openUnlimited();
        JsonParser json = JSON.createParser(in)) {
      reader.readValues(json);
    }
    reader.requireText();
  }

  private void readValues(JsonParser json) throws IOException {
    try {
      while (json.nextToken() != null) {
        readValue(json, true);
      }
    } catch (StreamConstraintsException e) {
      throw tooLarge(json);
    } catch (JsonProcessingException e) {
      // Jackson's own message would quote the text, which may be about a patient.
      JsonLocation place = json.currentLocation();
      throw new InputException(
          file.path(),
          linesBefore + place.getLineNr(),
          "this is not valid JSON at column " + place.getColumnNr() + "; mend or remove the line");
    }
  }

  private InputException tooLarge(JsonParser json) {
    return new InputException(
        file.path(),
        linesBefore + json.currentLocation().getLineNr(),
        TextFile.tooLong("value") + ", or nested over " + MAX_DEPTH + " deep; remove it");
  }

  /** Gives out the reports in a value, and returns its text if it is a scalar or a list of them. */
  private String readValue(JsonParser json, boolean mayHoldReports) throws IOException {
    if (json.currentToken() == JsonToken.START_ARRAY) {
      StringJoiner lines = new StringJoiner("\n");
      while (json.nextToken() != JsonToken.END_ARRAY) {
        String line = readValue(json, mayHoldReports);
        if (!line.isEmpty()) {
          lines.add(line);
        }
        if (lines.length() > TextFile.MAX_PIECE_CHARS) {
          throw tooLarge(json);
        }
      }
      return lines.toString();
    }
    if (json.currentToken() == JsonToken.START_OBJECT && mayHoldReports) {
      readObject(json);
      return "";
    }
    json.skipChildren();
    return json.currentToken() == JsonToken.VALUE_NUMBER_FLOAT ? "" : json.getValueAsString("");
  }

  private void readObject(JsonParser json) throws IOException {
    long line = linesBefore + json.currentTokenLocation().getLineNr();
    Map<String, String> fields = new LinkedHashMap<>();
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String name = Table.fold(json.currentName());
      if (fieldsSeen.size() < MAX_LISTED_FIELDS) {
        fieldsSeen.add(json.currentName());
      }
      json.nextToken();
      fields.put(name, readValue(json, WRAPPERS.contains(name)));
    }
    Report report = FieldReports.report(file.path() + ":" + line, fields);
    if (FieldReports.hasText(fields.keySet())) {
      foundText |= !report.text().isEmpty();
      consumer.accept(report);
    }
  }

  private void requireText() throws InputException {
    if (!foundText) {
      String found =
          fieldsSeen.isEmpty() ? "" : "; the fields are: " + String.join(", ", fieldsSeen);
      throw new InputException(file.path(), "no field with " + FieldReports.WANTED + found);
    }
  }
}
