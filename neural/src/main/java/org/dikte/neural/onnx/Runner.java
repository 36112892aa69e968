package org.dikte.neural.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.OrtSession.SessionOptions;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.dikte.corpora.io.InputException;

/** A model of one output, loaded into ONNX Runtime. Threads may share it. */
public final class Runner implements AutoCloseable {
  private final OrtEnvironment environment;
  private final OrtSession session;

  /** The values of an input, last index fastest. */
  public sealed interface Input {}

  /** An input of {@link Graph#FLOAT}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Floats(FloatBuffer values, long... shape) implements Input {}

  /** An input of {@link Graph#DOUBLE}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Doubles(DoubleBuffer values, long... shape) implements Input {}

  /** An input of {@link Graph#INT64}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Integers(LongBuffer values, long... shape) implements Input {}

  /**
   * Loads a model, and the native library if this is the first.
   *
   * @param threads how many may work on one run, the caller's included
   */
  public Runner(Path file, int threads) throws InputException {
    environment = environment();
    try (SessionOptions options = new SessionOptions()) {
      environment.setTelemetry(false);
      options.setIntraOpNumThreads(threads);
      options.addConfigEntry("session.intra_op.allow_spinning", "0");
      // Without VNNI, x86 sums pairs of byte products in 16 bits. This takes kernels that cannot
      // overflow there.
      options.addConfigEntry("session.x64quantprecision", "1");
      // It would keep a plan, and a block of memory, for each length of input.
      options.setMemoryPatternOptimization(false);
      session = environment.createSession(file.toString(), options);
    } catch (OrtException e) {
      throw new InputException(
          file, "this cannot be loaded; install the model again (" + e.getMessage() + ")", e);
    }
  }

  /** Gives the output's values, last index fastest. */
  public FloatBuffer run(Map<String, Input> inputs) {
    Map<String, OnnxTensor> tensors = new HashMap<>();
    try {
      for (Map.Entry<String, Input> input : inputs.entrySet()) {
        tensors.put(input.getKey(), tensor(input.getValue()));
      }
      try (OrtSession.Result result = session.run(tensors)) {
        return ((OnnxTensor) result.get(0)).getFloatBuffer();
      }
    } catch (OrtException e) {
      throw new IllegalStateException("the network failed", e);
    } finally {
      OnnxValue.close(tensors);
    }
  }

  /** Frees the weights. No run may be under way. */
  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException("the network could not be freed", e);
    }
  }

  private OnnxTensor tensor(Input input) throws OrtException {
    if (input instanceof Floats floats) {
      return OnnxTensor.createTensor(environment, floats.values(), floats.shape());
    }
    if (input instanceof Doubles doubles) {
      return OnnxTensor.createTensor(environment, doubles.values(), doubles.shape());
    }
    Integers integers = (Integers) input;
    return OnnxTensor.createTensor(environment, integers.values(), integers.shape());
  }

  private static OrtEnvironment environment() throws InputException {
    try {
      return OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
    } catch (LinkageError e) {
      throw new InputException(
          "ONNX Runtime cannot be loaded ("
              + e
              + "). It needs 64-bit Linux, macOS or Windows, and a java.io.tmpdir that allows"
              + " programs; or use --engine hmm");
    }
  }
}
