package org.dikte.corpora.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/**
 * Writes the container that every compiled file uses: a kind, a format version, then arrays. An
 * array is its length in bytes and its little-endian content, padded to four bytes, so that {@link
 * BinaryReader} can map it in place. A mark and the CRC-32C of all before it end the file.
 */
public final class BinaryWriter implements Closeable {
  static final int CHECKSUM_MARK = 0x43323343;

  private final CheckedOutputStream out;

  /** Starts a file of a kind, such as "dikte-lm". */
  public BinaryWriter(Path file, String kind, int version) throws IOException {
    out =
        new CheckedOutputStream(
            new BufferedOutputStream(Files.newOutputStream(file)), new CRC32C());
    out.write(kind.getBytes(US_ASCII));
    out.write(new byte[padding(kind.length())]);
    writeInt(version);
  }

  public void writeInt(int value) throws IOException {
    byte[] bytes = new byte[Integer.BYTES];
    view(bytes).putInt(value);
    out.write(bytes);
  }

  public void writeInts(IntBuffer values) throws IOException {
    byte[] bytes = new byte[values.remaining() * Integer.BYTES];
    view(bytes).asIntBuffer().put(values.duplicate());
    writeBytes(bytes);
  }

  public void writeInts(int[] values) throws IOException {
    writeInts(IntBuffer.wrap(values));
  }

  public void writeFloats(FloatBuffer values) throws IOException {
    byte[] bytes = new byte[values.remaining() * Float.BYTES];
    view(bytes).asFloatBuffer().put(values.duplicate());
    writeBytes(bytes);
  }

  public void writeFloats(float[] values) throws IOException {
    writeFloats(FloatBuffer.wrap(values));
  }

  public void writeBytes(byte[] values) throws IOException {
    writeInt(values.length);
    out.write(values);
    out.write(new byte[padding(values.length)]);
  }

  /** Writes non-empty strings that hold no line break. */
  public void writeStrings(List<String> values) throws IOException {
    writeBytes(String.join("\n", values).getBytes(UTF_8));
  }

  @Override
  public void close() throws IOException {
    try (out) {
      int checksum = (int) out.getChecksum().getValue();
      writeInt(CHECKSUM_MARK);
      writeInt(checksum);
    }
  }

  static int padding(int length) {
    return -length & 3;
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
