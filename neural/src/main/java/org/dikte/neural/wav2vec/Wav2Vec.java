package org.dikte.neural.wav2vec;

import static org.dikte.neural.wav2vec.FrontEndGraph.BLOCK_FRAMES;

import java.io.IOException;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.dikte.neural.onnx.Precision;
import org.dikte.neural.onnx.Runner;
import org.dikte.neural.onnx.Runner.Doubles;
import org.dikte.neural.onnx.Runner.Floats;
import org.dikte.neural.onnx.Runner.Input;
import org.dikte.neural.onnx.Safetensors;
import org.dikte.neural.wav2vec.Settings.Convolution;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.recognizer.ctc.Alphabet;

/** A converted model, ready to run. Threads may share it. */
public final class Wav2Vec implements SpeechNetwork, AutoCloseable {
  /** The publisher's file of weights. */
  public static final String WEIGHTS = "model.safetensors";

  private static final String FRONT_END = "front-end.onnx";
  private static final String ENCODER = "encoder.onnx";
  private static final double FULL_SCALE = 32_768;

  /** Keeps silence from a division by zero. It is the reference's, on a full scale of 1. */
  private static final double LEAST_VARIANCE = 1e-7 * FULL_SCALE * FULL_SCALE;

  private final String name;
  private final String fingerprint;
  private final Settings settings;
  private final int width;
  private final Runner frontEnd;
  private final Runner encoder;

  /**
   * Loads what {@link #convert} wrote.
   *
   * @param threads how many may work on one stretch of audio
   */
  public Wav2Vec(Path folder, String name, String fingerprint, int threads) throws IOException {
    this.name = name;
    this.fingerprint = fingerprint;
    this.settings = new Settings(folder);
    this.width = settings.size("hidden_size");
    this.frontEnd = new Runner(folder.resolve(FRONT_END), threads);
    this.encoder = new Runner(folder.resolve(ENCODER), threads);
  }

  /** Writes a published model's graphs and settings into an empty folder. */
  public static void convert(Path published, Precision precision, Path folder) throws IOException {
    Settings settings = new Settings(published);
    try (Safetensors weights = new Safetensors(published.resolve(WEIGHTS))) {
      new FrontEndGraph(settings, weights, precision, folder.resolve(FRONT_END)).write();
      new EncoderGraph(settings, weights, precision, folder.resolve(ENCODER)).write();
    }
    for (String file : Settings.FILES) {
      if (Files.exists(published.resolve(file))) {
        Files.write(folder.resolve(file), Files.readAllBytes(published.resolve(file)));
      }
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }

  @Override
  public Alphabet alphabet() {
    return settings.alphabet();
  }

  @Override
  public int sampleRate() {
    return settings.sampleRate();
  }

  @Override
  public int frameMillis() {
    return settings.hopSamples() * 1000 / sampleRate();
  }

  @Override
  public float[][] logits(float[] samples) {
    if (samples.length < settings.samplesFor(1)) {
      return new float[0][];
    }
    int count = (samples.length - settings.samplesFor(1)) / settings.hopSamples() + 1;
    FloatBuffer frames = frames(scaled(samples), count);
    FloatBuffer output =
        encoder.run(Map.of(EncoderGraph.FRAMES, new Floats(frames, 1, count, width)));
    float[][] logits = new float[count][alphabet().tokens().size()];
    for (float[] frame : logits) {
      output.get(frame);
    }
    return logits;
  }

  /** Frees the weights. No run may be under way. */
  @Override
  public void close() {
    frontEnd.close();
    encoder.close();
  }

  private float[] scaled(float[] samples) {
    double sum = 0;
    double squares = 0;
    for (float sample : samples) {
      sum += sample;
      squares += (double) sample * sample;
    }
    double mean = settings.normalizes() ? sum / samples.length : 0;
    double variance = Math.max(0, squares / samples.length - mean * mean);
    double scale = settings.normalizes() ? Math.sqrt(variance + LEAST_VARIANCE) : FULL_SCALE;
    float[] scaled = new float[samples.length];
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] = (float) ((samples[i] - mean) / scale);
    }
    return scaled;
  }

  /** The last block is filled up with zeros, and its extra frames are dropped. */
  private FloatBuffer frames(float[] samples, int count) {
    Map<String, Input> inputs = new HashMap<>();
    if (settings.hasGroupNorm()) {
      addWindowStatistics(samples, inputs);
    }
    int blockSamples = settings.samplesFor(BLOCK_FRAMES);
    FloatBuffer frames = FloatBuffer.allocate((count + BLOCK_FRAMES) * width);
    for (int frame = 0; frame < count; frame += BLOCK_FRAMES) {
      int start = frame * settings.hopSamples();
      float[] block = Arrays.copyOfRange(samples, start, start + blockSamples);
      inputs.put(FrontEndGraph.SAMPLES, new Floats(FloatBuffer.wrap(block), blockSamples));
      frames.put(frontEnd.run(inputs));
    }
    return frames.rewind().limit(count * width);
  }

  private void addWindowStatistics(float[] samples, Map<String, Input> inputs) {
    Convolution first = settings.convolutions().get(0);
    int size = first.kernel();
    int count = (samples.length - size) / first.stride() + 1;
    double[] mean = new double[size];
    double[] covariance = new double[size * size];
    for (int start = 0; start + size <= samples.length; start += first.stride()) {
      for (int i = 0; i < size; i++) {
        double share = samples[start + i] / (double) count;
        mean[i] += share;
        for (int j = 0; j < size; j++) {
          covariance[i * size + j] += share * samples[start + j];
        }
      }
    }
    for (int i = 0; i < covariance.length; i++) {
      covariance[i] -= mean[i / size] * mean[i % size];
    }
    inputs.put(FrontEndGraph.MEAN, new Doubles(DoubleBuffer.wrap(mean), 1, size));
    inputs.put(FrontEndGraph.COVARIANCE, new Doubles(DoubleBuffer.wrap(covariance), size, size));
  }
}
