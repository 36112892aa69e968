package org.dikte.reports;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Support;
import org.dikte.recognizer.Word;

/**
 * A report and everything behind it, as one line of JSON. {@code docs/transcribing.md} lists the
 * fields.
 */
public final class ReportJson {
  private final JsonGenerator json;

  private ReportJson(JsonGenerator json) {
    this.json = json;
  }

  public static String of(String id, Report report, int nBest) {
    return JsonLine.of(json -> new ReportJson(json).write(id, report, nBest));
  }

  /** Writes the field {@code words} alone. */
  public static void writeWords(JsonGenerator json, List<Word> words) throws IOException {
    JsonLine.objects(json, "words", words, new ReportJson(json)::word);
  }

  private void write(String id, Report report, int nBest) throws IOException {
    json.writeStringField("id", id);
    json.writeStringField("text", report.text());
    json.writeStringField("spoken", report.transcript().text());
    writeWords(json, report.transcript().words());
    JsonLine.objects(json, "nbest", report.transcript().nBest(nBest), this::hypothesis);
    JsonLine.objects(json, "repairs", report.repairs(), this::repair);
    JsonLine.strings(json, "warnings", report.transcript().warnings());
  }

  private void word(Word word) throws IOException {
    json.writeStringField("word", word.text());
    times(word, word);
    JsonLine.rounded(json, "confidence", word.confidence());
    if (word.fit() != 0) {
      JsonLine.rounded(json, "fit", word.fit());
    }
    JsonLine.rounded(json, "support", word.support().gaussian());
    if (word.support().network().isPresent()) {
      Support.Network network = word.support().network().orElseThrow();
      JsonLine.rounded(json, "network_support", network.share());
      JsonLine.rounded(json, "spelling_odds", network.spellingLogOdds());
    }
    if (word.markBefore().isPresent()) {
      json.writeStringField("mark_before", word.markBefore().orElseThrow());
    }
    JsonLine.objects(
        json,
        "alternatives",
        word.alternatives(),
        alternative -> {
          json.writeStringField("word", alternative.text());
          JsonLine.rounded(json, "confidence", alternative.confidence());
        });
  }

  private void hypothesis(Hypothesis hypothesis) throws IOException {
    json.writeStringField("spoken", hypothesis.text());
    JsonLine.rounded(json, "score", hypothesis.logOdds());
  }

  private void repair(Report.Repair repair) throws IOException {
    json.writeStringField("replaced", text(repair.replaced()));
    json.writeStringField("replacing", text(repair.replacing()));
    times(repair.replaced().get(0), repair.replacing().get(repair.replacing().size() - 1));
  }

  private void times(Word first, Word last) throws IOException {
    JsonLine.rounded(json, "start", first.startMillis() / 1000.0);
    JsonLine.rounded(json, "end", last.endMillis() / 1000.0);
  }

  private static String text(List<Word> words) {
    return words.stream().map(Word::text).collect(Collectors.joining(" "));
  }
}
