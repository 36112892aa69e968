package org.dikte.server.accounts;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.HexFormat;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.dikte.server.store.Randoms;

/** Hashes passwords with PBKDF2-HMAC-SHA256. A hash carries its own cost, so that can be raised. */
final class Passwords {
  static final int MIN_LENGTH = 10;
  static final int MAX_LENGTH = 200;

  private static final String SCHEME = "PBKDF2WithHmacSHA256";
  private static final int ITERATIONS = 600_000;
  private static final int SALT_BYTES = 16;
  private static final int KEY_BITS = 256;

  /** Costs as much to try as a real hash, and no password matches it. */
  static final String DECOY = SCHEME + "$" + ITERATIONS + "$00$00";

  private Passwords() {}

  static String hash(String password) {
    HexFormat hex = HexFormat.of();
    byte[] salt = Randoms.bytes(SALT_BYTES);
    String key = hex.formatHex(derive(password, SCHEME, ITERATIONS, salt));
    return String.join("$", SCHEME, Integer.toString(ITERATIONS), hex.formatHex(salt), key);
  }

  static boolean matches(String password, String hash) {
    HexFormat hex = HexFormat.of();
    String[] parts = hash.split("\\$", -1);
    byte[] key = derive(password, parts[0], Integer.parseInt(parts[1]), hex.parseHex(parts[2]));
    return MessageDigest.isEqual(key, hex.parseHex(parts[3]));
  }

  private static byte[] derive(String password, String scheme, int iterations, byte[] salt) {
    // Keyboards differ in whether they send "ş" as one character or two.
    char[] letters = Normalizer.normalize(password, Normalizer.Form.NFKC).toCharArray();
    try {
      PBEKeySpec recipe = new PBEKeySpec(letters, salt, iterations, KEY_BITS);
      return SecretKeyFactory.getInstance(scheme).generateSecret(recipe).getEncoded();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("this JDK lacks " + scheme, e);
    }
  }
}
