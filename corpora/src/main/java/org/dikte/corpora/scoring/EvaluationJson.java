package org.dikte.corpora.scoring;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.dikte.corpora.presentation.IndentedJson;

/** An evaluation for programs. Rates are in percent. */
public final class EvaluationJson {
  private static final int CONFUSIONS = 100;

  private final JsonGenerator json;

  private EvaluationJson(JsonGenerator json) {
    this.json = json;
  }

  /** One JSON object and a line feed. */
  public static String render(Evaluation evaluation) {
    return IndentedJson.render(json -> new EvaluationJson(json).write(evaluation));
  }

  private void write(Evaluation evaluation) throws IOException {
    json.writeStartObject();
    ErrorCounts total = evaluation.total();
    counts(total);
    Optional<ConfidenceInterval> interval = evaluation.interval();
    if (interval.isPresent()) {
      IndentedJson.percent(json, "wer_low_95", interval.get().lowPercent());
      IndentedJson.percent(json, "wer_high_95", interval.get().highPercent());
    }
    IndentedJson.percent(json, "percent_correct", total.correctPercent());
    IndentedJson.percent(json, "accuracy", total.accuracyPercent());
    IndentedJson.percent(json, "cer", evaluation.characterErrorPercent());
    IndentedJson.percent(json, "first_pass_wer", evaluation.firstPass().errorPercent());
    IndentedJson.percent(json, "oracle_wer", evaluation.oracle().errorPercent());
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
    IndentedJson.percent(json, "wer", counts.errorPercent());
  }
}
