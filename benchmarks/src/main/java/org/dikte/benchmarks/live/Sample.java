package org.dikte.benchmarks.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A dictation in each form that a route takes.
 *
 * @param speech 16-bit samples at 16 kHz
 * @param wav the same as a file
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
public record Sample(String text, byte[] speech, byte[] wav) {
  private static final Pattern WORD = Pattern.compile("\\S+");
  private static final int WORD_MILLIS = 400;

  /** A text as the page would save it, with a time and an alternative for each word. */
  static Map<String, Object> document(String text) {
    List<Object> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      int millis = words.size() * WORD_MILLIS;
      Object other = Map.of("text", "other", "spoken", "other", "confidence", 0.1);
      words.add(
          Map.of(
              "start",
              word.start(),
              "end",
              word.end(),
              "take",
              Dictator.TAKE,
              "startMillis",
              millis,
              "endMillis",
              millis + WORD_MILLIS,
              "confidence",
              0.9,
              "spoken",
              word.group(),
              "alternatives",
              List.of(other)));
    }
    return Map.of("text", text, "words", words);
  }
}
