package org.dikte.server.live;

import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.text.Formatter;

/** Whether a user speaks punctuation. It outlasts a take, which may be too short to tell. */
final class Habit {
  private static final int RECENT_WORDS = 120;

  private final List<String> recent = new ArrayList<>();

  /** Takes the words of one more segment. */
  synchronized boolean speaksPunctuation(List<String> words, Formatter formatter) {
    recent.addAll(words);
    recent.subList(0, Math.max(0, recent.size() - RECENT_WORDS)).clear();
    return formatter.speaksPunctuation(recent);
  }
}
