package org.dikte.server.compat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.audio.Resampler;
import org.dikte.server.http.Refusal;

/**
 * What a vosk client has asked for.
 *
 * @param sampleRate 0 until it is given
 * @param phrases empty for free dictation
 */
record VoskConfig(int sampleRate, boolean words, int maxAlternatives, List<String> phrases) {
  static final VoskConfig DEFAULT = new VoskConfig(0, true, 0, List.of());

  private static final int MAX_ALTERNATIVES = 100;

  /** This after one more {@code config} message. As in vosk-server, numbers may be quoted. */
  VoskConfig with(JsonNode config) {
    int rate = (int) config.path("sample_rate").asDouble(0);
    if (config.has("sample_rate") && !Resampler.supports(rate)) {
      throw Refusal.invalid("sample_rate must be from 4000 to 384000.");
    }
    int alternatives =
        config.has("max_alternatives") ? config.get("max_alternatives").asInt(-1) : maxAlternatives;
    if (alternatives < 0 || alternatives > MAX_ALTERNATIVES) {
      throw Refusal.invalid("max_alternatives must be from 0 to " + MAX_ALTERNATIVES + ".");
    }
    return new VoskConfig(
        rate == 0 ? sampleRate : rate,
        config.path("words").asBoolean(words),
        alternatives,
        config.has("phrase_list") ? strings(config.get("phrase_list")) : phrases);
  }

  private static List<String> strings(JsonNode list) {
    List<String> strings = new ArrayList<>();
    list.forEach(phrase -> strings.add(phrase.textValue()));
    if (!(list.isArray() || list.isNull()) || strings.contains(null)) {
      throw Refusal.invalid("phrase_list must be an array of strings.");
    }
    return List.copyOf(strings);
  }
}
