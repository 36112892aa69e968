package org.dikte.neural.onnx;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Writes an ONNX model, one operator at a time. Values go by their names. Large constants are
 * written at once to a file beside the model, so that they are never all in memory.
 *
 * <p>The field numbers are those of {@code onnx.proto}.
 */
public final class Graph {
  /** The element types, by their numbers in ONNX. */
  public static final int FLOAT = 1;

  public static final int INT8 = 3;
  public static final int INT64 = 7;
  public static final int DOUBLE = 11;

  private static final int IR_VERSION = 8;
  private static final int OPERATOR_SET = 17;
  private static final String RUNTIME_DOMAIN = "com.microsoft";

  /** A constant of this size goes to the file of weights, at a multiple of this offset. */
  private static final int PAGE_BYTES = 4096;

  private final Path file;
  private final Path weights;
  private final Message graph = new Message().add(2, "graph");
  private long weightBytes;
  private int valueCount;

  /** An operator that is being described. Asking for its outputs adds it to the graph. */
  public final class Node {
    private final Message node;

    private Node(String domain, String type, String[] inputs) {
      node = new Message().add(1, inputs).add(4, type).add(7, domain);
    }

    public Node with(String attribute, int value) {
      return with(attribute, 2, new Message().add(3, value));
    }

    public Node with(String attribute, float value) {
      return with(attribute, 1, new Message().addFloat(2, value));
    }

    public Node withList(String attribute, long... values) {
      return with(attribute, 7, new Message().add(8, values));
    }

    public String output() {
      return outputs(1).get(0);
    }

    public List<String> outputs(int count) {
      List<String> names = new ArrayList<>();
      while (names.size() < count) {
        names.add(newName());
      }
      graph.add(1, node.add(2, names.toArray(new String[0])));
      return names;
    }

    private Node with(String attribute, int kind, Message value) {
      node.add(5, value.add(1, attribute).add(20, kind));
      return this;
    }
  }

  /** Starts a model that will be written to a new file. */
  public Graph(Path file) {
    this.file = file;
    this.weights = file.resolveSibling(file.getFileName() + ".weights");
  }

  /** Declares an input of any shape. */
  public String input(String name, int type) {
    graph.add(11, declaration(name, type));
    return name;
  }

  /** A standard operator. */
  public Node node(String type, String... inputs) {
    return new Node("", type, inputs);
  }

  /** One of ONNX Runtime's own, fused, operators. */
  public Node fused(String type, String... inputs) {
    return new Node(RUNTIME_DOMAIN, type, inputs);
  }

  /** The output of a standard operator without attributes. */
  public String apply(String type, String... inputs) {
    return node(type, inputs).output();
  }

  public String floats(float[] values, int... shape) throws IOException {
    ByteBuffer bytes =
        ByteBuffer.allocate(values.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(values);
    return constant(FLOAT, bytes.array(), shape);
  }

  public String integers(long[] values, int... shape) throws IOException {
    ByteBuffer bytes =
        ByteBuffer.allocate(values.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asLongBuffer().put(values);
    return constant(INT64, bytes.array(), shape);
  }

  /** A vector of integers, such as a shape or a list of axes. */
  public String list(long... values) throws IOException {
    return integers(values, values.length);
  }

  public String bytes(byte[] values, int... shape) throws IOException {
    return constant(INT8, values, shape);
  }

  /** Writes the model, with a value of floats as its output. */
  public void finish(String output) throws IOException {
    graph.add(12, declaration(output, FLOAT));
    Message model =
        new Message()
            .add(1, IR_VERSION)
            .add(7, graph)
            .add(8, new Message().add(2, OPERATOR_SET))
            .add(8, new Message().add(1, RUNTIME_DOMAIN).add(2, 1));
    Files.write(file, model.bytes().toByteArray());
  }

  private String constant(int type, byte[] bytes, int[] shape) throws IOException {
    String name = newName();
    Message tensor =
        new Message()
            .add(1, Arrays.stream(shape).asLongStream().toArray())
            .add(2, type)
            .add(8, name);
    if (bytes.length < PAGE_BYTES) {
      tensor.add(9, ByteString.copyFrom(bytes));
    } else {
      tensor
          .add(13, entry("location", weights.getFileName().toString()))
          .add(13, entry("offset", Long.toString(weightBytes)))
          .add(13, entry("length", Integer.toString(bytes.length)))
          .add(14, 1);
      byte[] pages = Arrays.copyOf(bytes, bytes.length + Math.floorMod(-bytes.length, PAGE_BYTES));
      Files.write(weights, pages, CREATE, APPEND);
      weightBytes += pages.length;
    }
    graph.add(5, tensor);
    return name;
  }

  private String newName() {
    return "v" + valueCount++;
  }

  private static Message declaration(String name, int type) {
    return new Message().add(1, name).add(2, new Message().add(1, new Message().add(1, type)));
  }

  private static Message entry(String key, String value) {
    return new Message().add(1, key).add(2, value);
  }
}
