package org.dikte.corpora.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.input.BoundedInputStream;

/** Unpacks gzip, and stops at damage or where a small file swells beyond all real text. */
final class LimitedGzip extends GZIPInputStream {
  private static final int BUFFER_BYTES = 1 << 16;

  /** Reports pack about 5 to 1, and HL7 messages 30 to 1. */
  private static final int MAX_RATIO = 200;

  /** Up to this size any ratio passes, as that of one sentence many times. */
  private static final int FREE_BYTES = 20_000_000;

  private final Path file;
  private final BoundedInputStream packed;
  private long unpackedBytes;

  LimitedGzip(Path file, InputStream in) throws IOException {
    super(BoundedInputStream.builder().setInputStream(in).get(), BUFFER_BYTES);
    this.file = file;
    packed = (BoundedInputStream) this.in;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count;
    try {
      count = super.read(bytes, offset, length);
    } catch (EOFException | ZipException e) {
      throw new InputException(file, "the gzip data is cut off or damaged", e);
    }
    unpackedBytes += Math.max(count, 0);
    if (unpackedBytes > Math.max(FREE_BYTES, MAX_RATIO * packed.getCount())) {
      throw new InputException(
          file,
          "the gzip data swells beyond the limit of "
              + MAX_RATIO
              + " times its size; if it really is text, unpack it first");
    }
    return count;
  }
}
