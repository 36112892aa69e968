package org.dikte.corpora.audio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What the last page of an Ogg file tells (RFC 3533). The first pages hold no length.
 *
 * @param stream the serial number of the page's stream
 * @param granule for Vorbis, the number of frames up to here
 * @param complete whether the page is whole and marked as the last
 */
record OggEnd(int stream, long granule, boolean complete) {
  private static final int MAX_PAGE_BYTES = 65307;
  private static final int PAGE_HEADER_BYTES = 27;
  private static final int END_OF_STREAM = 4;

  static OggEnd of(Path file) throws IOException {
    byte[] tail;
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(Math.max(0, Files.size(file) - MAX_PAGE_BYTES));
      tail = in.readNBytes(MAX_PAGE_BYTES);
    }
    int start =
        new String(tail, StandardCharsets.ISO_8859_1)
            .lastIndexOf("OggS\0", tail.length - PAGE_HEADER_BYTES);
    if (start < 0) {
      return new OggEnd(0, Decoder.Header.UNKNOWN, false);
    }
    int lengths = start + PAGE_HEADER_BYTES;
    int body = lengths + (tail[lengths - 1] & 0xFF);
    int end = body;
    for (int i = lengths; i < Math.min(body, tail.length); i++) {
      end += tail[i] & 0xFF;
    }
    ByteBuffer bytes = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN);
    boolean complete = (tail[start + 5] & END_OF_STREAM) != 0 && end <= tail.length;
    return new OggEnd(bytes.getInt(start + 14), bytes.getLong(start + 6), complete);
  }
}
