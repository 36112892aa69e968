package org.dikte.recognizer;

import java.util.List;
import java.util.Optional;

/**
 * A word as it was said. Times count from the start of the recording.
 *
 * @param confidence the probability that it is right, from 0 to 1
 * @param alternatives other words that may have been said there, likeliest first
 * @param markBefore punctuation that was not said but seems meant, by its spoken name
 * @param fit how well it fits the sound: its log likelihood for each frame, in nats, against the
 *     best sound of each frame. It is lower for a forced word, and 0 where a network had a say.
 * @param support what the sound says for it, whatever its context
 */
public record Word(
    String text,
    long startMillis,
    long endMillis,
    double confidence,
    List<Alternative> alternatives,
    Optional<String> markBefore,
    double fit,
    Support support) {

  /** A word whose fit is not known, and whose confidence stands in for its support. */
  public Word(
      String text,
      long startMillis,
      long endMillis,
      double confidence,
      List<Alternative> alternatives,
      Optional<String> markBefore) {
    this(
        text,
        startMillis,
        endMillis,
        confidence,
        alternatives,
        markBefore,
        0,
        new Support(confidence, Optional.empty()));
  }

  /** The same word, so much later. */
  public Word shifted(long millis) {
    return new Word(
        text,
        startMillis + millis,
        endMillis + millis,
        confidence,
        alternatives,
        markBefore,
        fit,
        support);
  }

  /** The same word without the punctuation that seemed meant before it. */
  public Word withoutMark() {
    return new Word(
        text, startMillis, endMillis, confidence, alternatives, Optional.empty(), fit, support);
  }

  /** Another word for the same moment, with its probability. */
  public record Alternative(String text, double confidence) {}
}
