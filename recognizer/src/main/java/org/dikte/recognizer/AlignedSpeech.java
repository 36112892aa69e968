package org.dikte.recognizer;

import java.util.List;
import org.dikte.corpora.lexicon.Pronunciation;

/**
 * What an {@link Aligner} found.
 *
 * @param words the given words, in order
 * @param senones the senone of each frame, pauses included
 */
@SuppressWarnings("ArrayRecordComponent") // One number for each frame; never compared.
public record AlignedSpeech(List<Word> words, int[] senones) {
  /** A word as it was said, over the frames from {@code start} up to {@code end}. */
  public record Word(String text, Pronunciation pronunciation, int start, int end) {}
}
