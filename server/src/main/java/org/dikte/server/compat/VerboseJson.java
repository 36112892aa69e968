package org.dikte.server.compat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.recognizer.Word;
import org.dikte.reports.Report;
import org.dikte.reports.Subtitles;
import org.dikte.server.http.Json;

/** A report as OpenAI's {@code verbose_json}, whose times are in seconds. */
final class VerboseJson {
  /** Keeps the logarithm of a confidence finite. */
  private static final double LEAST_CONFIDENCE = 1e-4;

  private VerboseJson() {}

  static ObjectNode of(
      Report report, LanguagePack language, double seconds, List<String> granularities) {
    ObjectNode answer = Json.MAPPER.createObjectNode();
    String name = language.locale().getDisplayLanguage(Locale.ENGLISH).toLowerCase(Locale.ROOT);
    answer.put("task", "transcribe").put("language", name).put("duration", seconds);
    answer.put("text", report.text());
    if (granularities.contains("word")) {
      words(report, answer.putArray("words"));
    }
    if (granularities.isEmpty() || granularities.contains("segment")) {
      segments(report, answer.putArray("segments"));
    }
    return answer;
  }

  /** A phrase such as "6 mm" is one word, and marks are none. */
  private static void words(Report report, ArrayNode words) {
    for (Report.Piece piece : report.pieces()) {
      List<Word> said = piece.said();
      if (!said.isEmpty() && piece.text().codePoints().anyMatch(Character::isLetterOrDigit)) {
        words
            .addObject()
            .put("word", piece.text())
            .put("start", said.get(0).startMillis() / 1000.0)
            .put("end", said.get(said.size() - 1).endMillis() / 1000.0);
      }
    }
  }

  private static void segments(Report report, ArrayNode segments) {
    List<Word> words = report.transcript().words();
    int next = 0;
    for (Subtitles.Cue cue : Subtitles.cues(report)) {
      int first = next;
      while (next < words.size() && words.get(next).endMillis() <= cue.endMillis()) {
        next++;
      }
      ObjectNode segment = Json.MAPPER.createObjectNode().put("id", segments.size());
      segment.put("start", cue.startMillis() / 1000.0).put("end", cue.endMillis() / 1000.0);
      segment.put("text", cue.text()).put("avg_logprob", meanLog(words.subList(first, next)));
      // Clients require these, which mean something only for Whisper. The values trip no filter.
      segment.put("seek", 0).put("temperature", 0.0).putArray("tokens");
      segment.put("compression_ratio", 1.0).put("no_speech_prob", 0.0);
      segments.add(segment);
    }
  }

  private static double meanLog(List<Word> words) {
    return words.stream()
        .mapToDouble(word -> Math.log(Math.max(LEAST_CONFIDENCE, word.confidence())))
        .average()
        .orElse(0);
  }
}
