package org.dikte.server.store;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Names and secrets that cannot be guessed. */
public final class Randoms {
  private static final SecureRandom SOURCE = new SecureRandom();

  private Randoms() {}

  /** 128 bits in lower-case hexadecimal, which is safe as a file name. */
  public static String id() {
    return HexFormat.of().formatHex(bytes(16));
  }

  public static byte[] bytes(int count) {
    byte[] bytes = new byte[count];
    SOURCE.nextBytes(bytes);
    return bytes;
  }
}
