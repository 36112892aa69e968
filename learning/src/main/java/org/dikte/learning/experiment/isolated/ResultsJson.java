package org.dikte.learning.experiment.isolated;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.dikte.corpora.presentation.IndentedJson;
import org.dikte.corpora.scoring.ConfidenceInterval;
import org.dikte.lexicon.variants.Variant;

/** The results as JSON. {@code docs/isolated-words.md} lists the fields. */
public final class ResultsJson {
  private final JsonGenerator json;
  private final Results results;

  private ResultsJson(JsonGenerator json, Results results) {
    this.json = json;
    this.results = results;
  }

  /** One object and a line feed. */
  public static String render(Results results) {
    return IndentedJson.render(json -> new ResultsJson(json, results).write());
  }

  private void write() throws IOException {
    json.writeStartObject();
    figures(results.asRecorded());
    json.writeNumberField("recordings", results.takes().size());
    json.writeNumberField("speakers", results.speakerCount());
    json.writeNumberField("words", results.task().lexicon().words().size());
    json.writeNumberField("big_lexicon_words", results.bigLexiconWords());
    json.writeNumberField("seed", results.design().seed());
    json.writeStringField("held_out_by", results.splits().noun());
    strings("guessed_words", results.task().guessed());
    runs(results.asRecorded());
    json.writeArrayFieldStart("noise");
    for (Series series : results.inNoise()) {
      json.writeStartObject();
      json.writeFieldName("snr_db");
      json.writeNumber(series.snr());
      figures(series);
      runs(series);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void figures(Series series) throws IOException {
    for (Method method : Method.values()) {
      Summary summary = Summary.of(series, results.splits(), method);
      estimate("error_" + method.key, summary.errorPercent(), summary.errorInterval());
      if (method != Method.BASELINE) {
        estimate(
            "reduction_" + method.key, summary.reductionPercent(), summary.reductionInterval());
        json.writeNumberField("p_" + method.key, summary.pValue());
      }
    }
  }

  private void estimate(String name, double percent, Optional<ConfidenceInterval> interval)
      throws IOException {
    IndentedJson.percent(json, name, percent);
    if (interval.isPresent()) {
      IndentedJson.percent(json, name + "_low_95", interval.get().lowPercent());
      IndentedJson.percent(json, name + "_high_95", interval.get().highPercent());
    }
  }

  private void runs(Series series) throws IOException {
    json.writeArrayFieldStart("runs");
    for (int number = 0; number < series.runs().size(); number++) {
      Run run = series.runs().get(number);
      json.writeStartObject();
      json.writeNumberField("tests", run.answers().size());
      for (Method method : Method.values()) {
        IndentedJson.percent(json, "error_" + method.key, Run.errorPercent(run.answers(), method));
      }
      strings("held_out", results.splits().tested().get(number));
      variants("variants", run.variants());
      variants("paper_variants", run.paperVariants());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void variants(String name, List<Variant> variants) throws IOException {
    json.writeArrayFieldStart(name);
    for (Variant variant : variants) {
      json.writeStartObject();
      json.writeStringField("word", variant.word());
      json.writeStringField("phones", variant.pronunciation().text());
      json.writeNumberField("weight", variant.pronunciation().probability());
      json.writeStringField("evidence", variant.evidence());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void strings(String name, Collection<String> values) throws IOException {
    json.writeArrayFieldStart(name);
    for (String value : values) {
      json.writeString(value);
    }
    json.writeEndArray();
  }
}
