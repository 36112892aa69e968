package org.dikte.server.live;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Audio as the sockets carry it: 16-bit mono samples, little-endian. */
public final class Pcm {
  private Pcm() {}

  /** An odd last byte is left out. */
  public static short[] samples(byte[] bytes) {
    short[] samples = new short[bytes.length / Short.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
    return samples;
  }
}
