package org.dikte.recognizer;

import org.dikte.recognizer.ctc.Alphabet;

/**
 * A neural network that spells what it hears, trained with connectionist temporal classification.
 * The {@code neural} module installs and runs such networks. Threads may share one.
 */
public interface SpeechNetwork {
  /** What users call it. */
  String name();

  /** Differs between any two sets of weights, and is the same for copies of one. */
  String fingerprint();

  Alphabet alphabet();

  /** The rate of the audio that it takes, in hertz. */
  int sampleRate();

  /** The time from one of its frames to the next. */
  int frameMillis();

  /**
   * Gives the logits of each frame, by token; none for audio that is shorter than a frame.
   *
   * @param samples half a minute or less, on the scale of 16-bit audio
   */
  float[][] logits(float[] samples);
}
