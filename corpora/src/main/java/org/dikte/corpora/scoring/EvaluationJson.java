package org.dikte.corpora.scoring;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** An evaluation for programs. Rates are in percent. */
public final class EvaluationJson {
  private static final int CONFUSIONS = 100;

  private final JsonGenerator json;

  private EvaluationJson(JsonGenerator json) {
    this.json = json;
  }

  /** One JSON object and a line feed. */
  public static String render(Evaluation evaluation) {
    StringWriter out = new StringWriter();
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    Separators separators =
        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      json.setPrettyPrinter(
          new DefaultPrettyPrinter(separators)
              .withObjectIndenter(indenter)
              .withArrayIndenter(indenter));
      new EvaluationJson(json).write(evaluation);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out + "\n";
  }

  private void write(Evaluation evaluation) throws IOException {
    json.writeStartObject();
    ErrorCounts total = evaluation.total();
    counts(total);
    Optional<ConfidenceInterval> interval = evaluation.interval();
    if (interval.isPresent()) {
      percent("wer_low_95", interval.get().lowPercent());
      percent("wer_high_95", interval.get().highPercent());
    }
    percent("percent_correct", total.correctPercent());
    percent("accuracy", total.accuracyPercent());
    percent("cer", evaluation.characterErrorPercent());
    percent("first_pass_wer", evaluation.firstPass().errorPercent());
    percent("oracle_wer", evaluation.oracle().errorPercent());
    groups("categories", evaluation.byCategory());
    groups("speakers", evaluation.bySpeaker());
    json.writeArrayFieldStart("confusions");
    for (Evaluation.Confusion confusion : evaluation.confusions(CONFUSIONS)) {
      json.writeStartObject();
      json.writeStringField("reference", confusion.step().reference());
      json.writeStringField("hypothesis", confusion.step().hypothesis());
      json.writeNumberField("count", confusion.count());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("recordings");
    for (Evaluation.Scored recording : evaluation.recordings()) {
      json.writeStartObject();
      json.writeStringField("id", recording.id());
      json.writeStringField("speaker", recording.speaker());
      counts(recording.alignment().counts());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void groups(String name, Map<String, ErrorCounts> groups) throws IOException {
    json.writeObjectFieldStart(name);
    for (Map.Entry<String, ErrorCounts> group : groups.entrySet()) {
      json.writeObjectFieldStart(group.getKey());
      counts(group.getValue());
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private void counts(ErrorCounts counts) throws IOException {
    json.writeNumberField("words", counts.referenceWords());
    json.writeNumberField("correct", counts.correct());
    json.writeNumberField("substitutions", counts.substitutions());
    json.writeNumberField("deletions", counts.deletions());
    json.writeNumberField("insertions", counts.insertions());
    percent("wer", counts.errorPercent());
  }

  private void percent(String name, double value) throws IOException {
    json.writeFieldName(name);
    json.writeNumber(String.format(Locale.ROOT, "%.2f", value));
  }
}
