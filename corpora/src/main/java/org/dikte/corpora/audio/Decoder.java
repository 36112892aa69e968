package org.dikte.corpora.audio;

import java.io.Closeable;
import java.io.IOException;

/** The samples of one file, at its own rate and with its own channels. */
interface Decoder extends Closeable {
  /** The size of a sample at full scale. */
  float FULL_SCALE = 32768;

  /**
   * What a file says about itself.
   *
   * @param frames the number of samples in each channel, or {@link #UNKNOWN}
   * @param exact whether that number is declared, and not just an estimate
   */
  record Header(int sampleRate, int channels, long frames, boolean exact) {
    static final long UNKNOWN = -1;
  }

  Header header();

  /**
   * Reads whole frames, with the channels interleaved.
   *
   * @return the number of samples, which is 0 only at the end
   */
  int read(float[] samples) throws IOException;

  /** Whether some of the file was found missing or unreadable. */
  boolean damaged();
}
