package org.dikte.reports;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Word;

/**
 * A report and everything behind it, as one line of JSON. {@code docs/transcribing.md} lists the
 * fields.
 */
public final class ReportJson {
  private static final JsonFactory FACTORY = new JsonFactory();

  private final JsonGenerator json;

  private ReportJson(JsonGenerator json) {
    this.json = json;
  }

  public static String of(String id, Report report, int nBest) {
    StringWriter out = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(out)) {
      new ReportJson(json).write(id, report, nBest);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  @FunctionalInterface
  private interface Fields<T> {
    void write(T item) throws IOException;
  }

  private void write(String id, Report report, int nBest) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", id);
    json.writeStringField("text", report.text());
    json.writeStringField("spoken", report.transcript().text());
    objects("words", report.transcript().words(), this::word);
    objects("nbest", report.transcript().nBest(nBest), this::hypothesis);
    objects("repairs", report.repairs(), this::repair);
    json.writeArrayFieldStart("warnings");
    for (String warning : report.transcript().warnings()) {
      json.writeString(warning);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void word(Word word) throws IOException {
    json.writeStringField("word", word.text());
    times(word, word);
    rounded("confidence", word.confidence());
    objects(
        "alternatives",
        word.alternatives(),
        alternative -> {
          json.writeStringField("word", alternative.text());
          rounded("confidence", alternative.confidence());
        });
  }

  private void hypothesis(Hypothesis hypothesis) throws IOException {
    json.writeStringField("spoken", hypothesis.text());
    rounded("score", hypothesis.logOdds());
  }

  private void repair(Report.Repair repair) throws IOException {
    json.writeStringField("replaced", text(repair.replaced()));
    json.writeStringField("replacing", text(repair.replacing()));
    times(repair.replaced().get(0), repair.replacing().get(repair.replacing().size() - 1));
  }

  private void times(Word first, Word last) throws IOException {
    rounded("start", first.startMillis() / 1000.0);
    rounded("end", last.endMillis() / 1000.0);
  }

  private <T> void objects(String name, List<T> items, Fields<T> fields) throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      json.writeStartObject();
      fields.write(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void rounded(String name, double value) throws IOException {
    json.writeNumberField(name, Math.round(value * 1000) / 1000.0);
  }

  private static String text(List<Word> words) {
    return words.stream().map(Word::text).collect(Collectors.joining(" "));
  }
}
