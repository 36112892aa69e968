package org.dikte.neural.hub;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;

/** What a hub says a file hashes to: SHA-256 for a large one, Git's blob id for a small one. */
record Checksum(String hex) {
  private static final int SHA_256_DIGITS = 64;

  static boolean isOne(String text) {
    return text.matches("[0-9a-f]{40}|[0-9a-f]{64}");
  }

  boolean matches(Path file) throws IOException {
    MessageDigest digest = DigestUtils.getSha256Digest();
    if (hex.length() != SHA_256_DIGITS) {
      digest = DigestUtils.getSha1Digest();
      digest.update(("blob " + Files.size(file) + "\0").getBytes(US_ASCII));
    }
    return Hex.encodeHexString(DigestUtils.digest(digest, file)).equals(hex);
  }
}
