package org.dikte.benchmarks.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.dikte.benchmarks.live.Dictator.Answer;

/**
 * How long text takes, in milliseconds, as the page sees it. Each delay starts at a moment of the
 * speech, so the wait for a frame to fill counts too.
 */
public final class Delays {
  /** A pause is detected after 500 ms, and a segment's end keeps half of that. */
  private static final int DETECTED_AFTER_END = 250;

  /** An end that lies further back when it is found is no pause, but the cut of a long stretch. */
  private static final int LONGEST_AFTER_END = 1000;

  /** From the end of a word or phrase until the page has reached it. */
  public final DescriptiveStatistics words = new DescriptiveStatistics();

  /** From the detection of a pause to the final text of its segment. */
  public final DescriptiveStatistics finals = new DescriptiveStatistics();

  /** The same to the text that the neural pass has settled. */
  public final DescriptiveStatistics settled = new DescriptiveStatistics();

  /** From the first word of such a segment to its last. */
  public final DescriptiveStatistics lengths = new DescriptiveStatistics();

  private final long fromNanos;
  private final long toNanos;
  private int skipped;

  /** Counts only speech between two moments. */
  public Delays(long fromNanos, long toNanos) {
    this.fromNanos = fromNanos;
    this.toNanos = toNanos;
  }

  /** How many segments the neural pass left out, over the whole run. */
  public int skipped() {
    return skipped;
  }

  /** Adds a stream whose first sample was spoken at {@code startNanos}. */
  public void add(List<Answer> answers, long startNanos) {
    Previews previews = new Previews();
    for (Answer answer : answers) {
      JsonNode message = answer.message();
      String spoken = message.path("spoken").asText();
      List<String> said = spoken.isEmpty() ? List.of() : List.of(spoken.split(" ", -1));
      long end = message.path("end").asLong();
      boolean paused = message.path("detected").asLong() - end < LONGEST_AFTER_END;
      long pauseNanos = startNanos + nanos(end + DETECTED_AFTER_END);
      if (answer.is("partial")) {
        previews.add(said, answer.nanos());
      } else if (answer.is("final") || answer.is("command")) {
        List<Long> shownNanos = previews.end(said, answer.nanos(), paused);
        long length = addWords(message, said, shownNanos, startNanos);
        if (paused && note(finals, pauseNanos, answer.nanos())) {
          lengths.addValue((double) length);
        }
      } else if (answer.is("settled") && paused) {
        note(settled, pauseNanos, answer.nanos());
      } else if (answer.is("skipped")) {
        skipped++;
      }
    }
  }

  /** Returns how long the segment's speech lasted. */
  private long addWords(
      JsonNode message, List<String> said, List<Long> shownNanos, long startNanos) {
    int count = 0;
    long first = -1;
    long last = -1;
    for (JsonNode piece : message.path("pieces")) {
      List<String> phrase = List.of(piece.path("spoken").asText().split(" ", -1));
      int at = Collections.indexOfSubList(said.subList(count, said.size()), phrase);
      if (at >= 0 && piece.path("segment").equals(message.path("segment"))) {
        count += at + phrase.size();
        first = first < 0 ? piece.path("start").asLong() : first;
        last = piece.path("end").asLong();
        note(words, startNanos + nanos(last), shownNanos.get(count - 1));
      }
    }
    return last - first;
  }

  private boolean note(DescriptiveStatistics delays, long causeNanos, long effectNanos) {
    boolean counts = causeNanos >= fromNanos && causeNanos < toNanos;
    if (counts) {
      delays.addValue((effectNanos - causeNanos) / 1e6);
    }
    return counts;
  }

  private static long nanos(long millis) {
    return millis * 1_000_000;
  }
}
