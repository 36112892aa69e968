package org.dikte.server.compat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;
import org.dikte.server.http.Json;

/** Results in the JSON of vosk. Words are as they were said, and times are in seconds. */
record VoskResults(VoskConfig config) {
  ObjectNode partial(List<String> words) {
    return Json.MAPPER.createObjectNode().put("partial", String.join(" ", listed(words)));
  }

  /** One result for all these segments, of a session that began at {@code offsetMillis}. */
  ObjectNode result(List<Segment> segments, long offsetMillis) {
    Transcript transcript = new Transcript(segments, List.of());
    List<Word> words = screened(transcript.words());
    ObjectNode result = Json.MAPPER.createObjectNode();
    if (config.maxAlternatives() == 0) {
      return reading(result, words, offsetMillis);
    }
    ArrayNode alternatives = result.putArray("alternatives");
    reading(alternatives.addObject().put("confidence", 0.0), words, offsetMillis);
    List<List<String>> seen = new ArrayList<>(List.of(texts(words)));
    boolean rejected = listed(texts(words)).isEmpty();
    for (Hypothesis other : transcript.nBest(rejected ? 1 : config.maxAlternatives())) {
      List<String> said = listed(other.words());
      if (other.logOdds() < 0 && !seen.contains(said) && seen.size() < config.maxAlternatives()) {
        seen.add(said);
        alternatives
            .addObject()
            .put("confidence", other.logOdds())
            .put("text", String.join(" ", said));
      }
    }
    return result;
  }

  private ObjectNode reading(ObjectNode reading, List<Word> words, long offsetMillis) {
    if (config.words() && !words.isEmpty()) {
      ArrayNode timed = reading.putArray("result");
      for (Word word : words) {
        timed
            .addObject()
            .put("conf", word.confidence())
            .put("start", (offsetMillis + word.startMillis()) / 1000.0)
            .put("end", (offsetMillis + word.endMillis()) / 1000.0)
            .put("word", word.text());
      }
    }
    return reading.put("text", String.join(" ", texts(words)));
  }

  /** Speech that is off a closed list shows only if the list asks for it, as "[unk]". */
  private List<Word> screened(List<Word> words) {
    if (config.phrases().isEmpty()) {
      return words;
    }
    boolean shown = config.phrases().stream().anyMatch(it -> it.contains(ClosedList.UNKNOWN));
    return ClosedList.screened(words).stream()
        .filter(word -> shown || !word.text().equals(ClosedList.UNKNOWN))
        .toList();
  }

  private static List<String> listed(List<String> words) {
    return words.stream().filter(word -> !word.equals(ClosedList.UNKNOWN)).toList();
  }

  private static List<String> texts(List<Word> words) {
    return words.stream().map(Word::text).toList();
  }
}
