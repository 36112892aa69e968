package org.dikte.learning.transcripts;

import java.util.List;
import org.dikte.lm.Corpus;

/**
 * A machine's transcript of what was said in a recording.
 *
 * @param words spoken words, with one {@link Corpus#GAP} for each run of doubtful ones
 * @param warnings what a user should know about the audio, such as that it was cut off
 */
public record SemiLiteral(List<String> words, List<String> warnings) {
  public SemiLiteral {
    words = List.copyOf(words);
    warnings = List.copyOf(warnings);
  }

  /** A line for {@code dikte lm train}. */
  public String text() {
    return String.join(" ", words);
  }
}
