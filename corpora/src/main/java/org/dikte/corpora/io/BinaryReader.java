package org.dikte.corpora.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * Reads what {@link BinaryWriter} wrote, in the same order. Buffers are views of the mapped file.
 * The first releases wrote no checksum, so a reader must still {@link #require} what it relies on.
 */
public final class BinaryReader {
  private static final int TRAILER_BYTES = 2 * Integer.BYTES;
  private static final int CHUNK_BYTES = 1 << 16;

  private final Path file;
  private final ByteBuffer content;
  private final boolean verified;

  /** Maps a file, and checks that it is whole, and of this kind and format version. */
  public BinaryReader(Path file, String kind, int version) throws IOException {
    this.file = file;
    this.content = map(file).order(ByteOrder.LITTLE_ENDIAN);
    if (!take(kind.length()).equals(US_ASCII.encode(kind))) {
      throw new InputException(file, "this is not a " + kind + " file");
    }
    int found = readInt();
    if (found != version) {
      throw new InputException(
          file, "format version " + found + " is unknown to this release; upgrade Dikte");
    }
    verified = hasChecksum(content);
    if (verified) {
      require(content.remaining() >= TRAILER_BYTES);
      int written = content.getInt(content.limit() - Integer.BYTES);
      content.limit(content.limit() - TRAILER_BYTES);
      require(checksum(file, content) == written);
    }
  }

  /** Differs between any two contents, and is the same with and without a checksum after them. */
  public static String fingerprint(Path file) throws IOException {
    ByteBuffer all = map(file).order(ByteOrder.LITTLE_ENDIAN);
    if (!hasChecksum(all)) {
      return all.limit() + "-" + Integer.toHexString(checksum(file, all));
    }
    int written = all.getInt(all.limit() - Integer.BYTES);
    return (all.limit() - TRAILER_BYTES) + "-" + Integer.toHexString(written);
  }

  /** Whether a checksum has shown the file to be as it was written, which spares slow checks. */
  public boolean isVerified() {
    return verified;
  }

  /** Refuses the file as damaged unless a condition holds. */
  public void require(boolean condition) throws InputException {
    if (!condition) {
      throw InputException.damaged(file);
    }
  }

  public int readInt() throws InputException {
    return take(Integer.BYTES).getInt();
  }

  public ByteBuffer mapBytes() throws InputException {
    return take(readInt());
  }

  public IntBuffer mapInts() throws InputException {
    return mapBytes().asIntBuffer();
  }

  public FloatBuffer mapFloats() throws InputException {
    return mapBytes().asFloatBuffer();
  }

  public byte[] readBytes() throws InputException {
    ByteBuffer mapped = mapBytes();
    byte[] values = new byte[mapped.remaining()];
    mapped.get(values);
    return values;
  }

  public int[] readInts() throws InputException {
    IntBuffer mapped = mapInts();
    int[] values = new int[mapped.remaining()];
    mapped.get(values);
    return values;
  }

  public float[] readFloats() throws InputException {
    FloatBuffer mapped = mapFloats();
    float[] values = new float[mapped.remaining()];
    mapped.get(values);
    return values;
  }

  public List<String> readStrings() throws InputException {
    return new String(readBytes(), UTF_8).lines().toList();
  }

  private ByteBuffer take(int length) throws InputException {
    int padding = BinaryWriter.padding(length);
    require(length >= 0 && length <= content.remaining() - padding);
    ByteBuffer slice = content.slice(content.position(), length).order(ByteOrder.LITTLE_ENDIAN);
    content.position(content.position() + length + padding);
    return slice;
  }

  private static boolean hasChecksum(ByteBuffer all) {
    return all.limit() >= TRAILER_BYTES
        && all.getInt(all.limit() - TRAILER_BYTES) == BinaryWriter.CHECKSUM_MARK;
  }

  /** A mapped file is read as a stream, so that its unused pages do not become resident. */
  private static int checksum(Path file, ByteBuffer content) throws IOException {
    CRC32C checksum = new CRC32C();
    if (!content.isDirect()) {
      checksum.update(content.slice(0, content.limit()));
      return (int) checksum.getValue();
    }
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES);
      for (int left = content.limit();
          left > 0 && channel.read(chunk.clear().limit(Math.min(left, CHUNK_BYTES))) > 0; ) {
        left -= chunk.position();
        checksum.update(chunk.flip());
      }
    }
    return (int) checksum.getValue();
  }

  private static ByteBuffer map(Path file) throws IOException {
    if (!file.getFileSystem().equals(FileSystems.getDefault())) {
      return ByteBuffer.wrap(Files.readAllBytes(file)); // An entry of a jar cannot be mapped.
    }
    if (Files.isDirectory(file)) {
      throw new InputException(file, "this is a folder; give a file");
    }
    try (FileChannel channel = FileChannel.open(file)) {
      if (channel.size() > Integer.MAX_VALUE) {
        throw new InputException(file, "the file is larger than the limit of 2 GB");
      }
      return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
    }
  }
}
