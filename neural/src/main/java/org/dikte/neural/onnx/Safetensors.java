package org.dikte.neural.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.dikte.corpora.io.InputException;

/**
 * A file of weights in the safetensors format: the length of a JSON header, the header, and the
 * tensors' bytes. One tensor is in memory at a time.
 */
public final class Safetensors implements Closeable {
  private static final int MAX_HEADER_BYTES = 16 << 20;

  private final Path file;
  private final FileChannel channel;
  private final JsonNode header;
  private final long dataStart;

  public Safetensors(Path file) throws IOException {
    this.file = file;
    this.channel = FileChannel.open(file);
    try {
      long headerBytes = bytes(0, Long.BYTES).getLong();
      if (headerBytes < 0 || headerBytes > MAX_HEADER_BYTES) {
        throw damaged();
      }
      this.dataStart = Long.BYTES + headerBytes;
      this.header =
          new ObjectMapper().readTree(UTF_8.decode(bytes(Long.BYTES, headerBytes)).toString());
    } catch (IOException e) {
      channel.close();
      throw e instanceof JacksonException ? damaged() : e;
    }
  }

  public boolean has(String name) {
    return header.has(name);
  }

  /** The values of a tensor, last index fastest. It must have the shape given. */
  public float[] read(String name, int... shape) throws IOException {
    JsonNode entry = header.path(name);
    if (!entry.path("shape").toString().equals(Arrays.toString(shape).replace(" ", ""))) {
      String found = has(name) ? "has the shape " + entry.path("shape") : "is missing";
      throw new InputException(
          file,
          "the tensor "
              + name
              + " "
              + found
              + ", where the model's settings call for "
              + Arrays.toString(shape)
              + "; take all files from one model");
    }
    String type = entry.path("dtype").asText();
    long start = entry.path("data_offsets").path(0).asLong();
    long length = entry.path("data_offsets").path(1).asLong() - start;
    double count = Arrays.stream(shape).asDoubleStream().reduce(1, (a, b) -> a * b);
    if (start < 0 || length != count * width(name, type)) {
      throw damaged();
    }
    ByteBuffer bytes = bytes(dataStart + start, length);
    float[] values = new float[(int) count];
    for (int i = 0; i < values.length; i++) {
      values[i] = type.equals("F32") ? bytes.getFloat() : widen(bytes.getShort(), type);
    }
    return values;
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private int width(String name, String type) throws InputException {
    return switch (type) {
      case "F32" -> Float.BYTES;
      case "F16", "BF16" -> Short.BYTES;
      default ->
          throw new InputException(
              file, "the tensor " + name + " holds " + type + "; use weights of F32, F16 or BF16");
    };
  }

  /** BF16 is the upper half of a float. F16 has a sign, 5 bits of exponent and 10 of fraction. */
  private static float widen(short bits, String type) {
    if (type.equals("BF16")) {
      return Float.intBitsToFloat(bits << Short.SIZE);
    }
    float magnitude = Float.intBitsToFloat((bits & 0x7FFF) << 13) * 0x1p112f;
    return bits < 0 ? -magnitude : magnitude;
  }

  private ByteBuffer bytes(long start, long length) throws IOException {
    if (start < 0 || length > Integer.MAX_VALUE || length > channel.size() - start) {
      throw damaged();
    }
    ByteBuffer buffer = ByteBuffer.allocate((int) length).order(ByteOrder.LITTLE_ENDIAN);
    IOUtils.readFully(channel.position(start), buffer);
    return buffer.flip();
  }

  private InputException damaged() {
    return new InputException(
        file, "this is cut off, or is no safetensors file; download the model again");
  }
}
