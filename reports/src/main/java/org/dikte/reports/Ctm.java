package org.dikte.reports;

import java.util.Locale;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;

/** NIST's time-marked words: recording, channel, start, duration, word and confidence. */
public final class Ctm {
  private Ctm() {}

  /** White space in the id becomes "_", since it would shift the columns. */
  public static String of(String id, Transcript transcript) {
    String recording = id.replaceAll("\\s", "_");
    StringBuilder out = new StringBuilder();
    for (Word word : transcript.words()) {
      double start = word.startMillis() / 1000.0;
      double duration = (word.endMillis() - word.startMillis()) / 1000.0;
      out.append(
          String.format(
              Locale.ROOT,
              "%s 1 %.2f %.2f %s %.3f\n",
              recording,
              start,
              duration,
              word.text(),
              word.confidence()));
    }
    return out.toString();
  }
}
