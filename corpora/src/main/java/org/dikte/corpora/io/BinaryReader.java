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

/**
 * Reads what {@link BinaryWriter} wrote, in the same order. Buffers are views of the mapped file.
 */
public final class BinaryReader {
  private final Path file;
  private final ByteBuffer content;

  /** Maps a file, and checks that it is of this kind and format version. */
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
    if (length < 0 || length > content.remaining() - padding) {
      throw new InputException(file, "the file is truncated or damaged; copy or build it again");
    }
    ByteBuffer slice = content.slice(content.position(), length).order(ByteOrder.LITTLE_ENDIAN);
    content.position(content.position() + length + padding);
    return slice;
  }

  private static ByteBuffer map(Path file) throws IOException {
    if (!file.getFileSystem().equals(FileSystems.getDefault())) {
      return ByteBuffer.wrap(Files.readAllBytes(file)); // An entry of a jar cannot be mapped.
    }
    try (FileChannel channel = FileChannel.open(file)) {
      if (channel.size() > Integer.MAX_VALUE) {
        throw new InputException(file, "the file is larger than the limit of 2 GB");
      }
      return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
    }
  }
}
