package org.dikte.acoustic.features;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;
import org.jspecify.annotations.Nullable;

/** How a model's features are made: its {@code feat.params} and its linear transform, if any. */
public final class FeatureSettings {
  public static final int FRAME_MILLIS = 10;
  public static final int CEPSTRA = 13;

  /** Cepstra, their deltas and their double deltas. */
  static final int RAW_DIMENSIONS = 3 * CEPSTRA;

  /** Sphinx's defaults, for what a model leaves unsaid. */
  private static final Map<String, String> DEFAULTS =
      Map.of(
          "-samprate",
          "16000",
          "-lowerf",
          "133.33334",
          "-upperf",
          "6855.4976",
          "-nfilt",
          "40",
          "-transform",
          "legacy",
          "-lifter",
          "0",
          "-remove_noise",
          "yes",
          "-feat",
          "1s_c_d_dd",
          "-cmninit",
          "0",
          "-narrow_band",
          "yes");

  private final Map<String, String> parameters = new TreeMap<>(DEFAULTS);

  /** As {@code [output][raw dimension]}; empty where features are used as they are. */
  final float[] transform;

  final Sounds sounds;

  private FeatureSettings(List<String> namesAndValues, float[] transform, Sounds sounds) {
    for (int i = 0; i + 1 < namesAndValues.size(); i += 2) {
      parameters.put(namesAndValues.get(i), namesAndValues.get(i + 1));
    }
    this.transform = transform;
    this.sounds = sounds;
  }

  public static FeatureSettings of(
      Properties featParams, float @Nullable [][] matrix, Sounds sounds) throws InputException {
    List<String> namesAndValues = new ArrayList<>();
    for (String name : featParams.stringPropertyNames()) {
      namesAndValues.addAll(List.of(name, featParams.getProperty(name)));
    }
    float[] transform = new float[matrix == null ? 0 : matrix.length * RAW_DIMENSIONS];
    for (int row = 0; matrix != null && row < matrix.length; row++) {
      System.arraycopy(matrix[row], 0, transform, row * RAW_DIMENSIONS, RAW_DIMENSIONS);
    }
    FeatureSettings settings = new FeatureSettings(namesAndValues, transform, sounds);
    Optional<String> fault = settings.fault();
    if (fault.isPresent()) {
      throw new InputException("feat.params: " + fault.get());
    }
    return settings;
  }

  /** Why no features can be made with these settings, if none can. */
  public Optional<String> fault() {
    if (!text("-feat").equals("1s_c_d_dd")) {
      return Optional.of("only the feature type 1s_c_d_dd is supported");
    }
    try {
      requireBetween("-samprate", 8000, 48_000);
      requireBetween("-lowerf", 0, 1000);
      requireBetween("-upperf", 3000, sampleRate() / 2);
      requireBetween("-nfilt", CEPSTRA, 100);
      if (number("-lifter") != 0) {
        requireBetween("-lifter", CEPSTRA, 1000);
      }
      if (!areModest(initialMean()) || !areModest(transform)) {
        return Optional.of("-cmninit or the feature transform is out of range");
      }
      // Sphinx4 finds out only at the first frame that its filters are too narrow.
      float[] silence = new float[sampleRate() / 20];
      new FrontEnd(this, frame -> {}).accept(silence, silence.length);
      return Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.of("unusable: " + e.getMessage());
    }
  }

  private void requireBetween(String name, int least, int most) {
    if (!(number(name) >= least && number(name) <= most)) {
      throw new IllegalArgumentException(name + " must be from " + least + " to " + most);
    }
  }

  /** Whether a frame is just as wide as these streams, and they part it between whole cepstra. */
  public boolean fills(List<Integer> streamDimensions) {
    int width = streamDimensions.size() * streamDimensions.get(0);
    return transform.length == 0
        ? width == RAW_DIMENSIONS && streamDimensions.get(0) % CEPSTRA == 0
        : width * RAW_DIMENSIONS == transform.length;
  }

  /** Whether all are numbers, and small enough to be squared and summed. */
  static boolean areModest(float... values) {
    return IntStream.range(0, values.length).allMatch(i -> Math.abs(values[i]) < 1e5);
  }

  public int sampleRate() {
    return (int) number("-samprate");
  }

  /** Whether features came through a {@link NarrowBand}, which leaves them fewer dimensions. */
  public boolean isNarrow(Features features) {
    return transform.length == 0 && features.dimensions() < RAW_DIMENSIONS;
  }

  /** These settings, but hearing all audio as wide-band. */
  public FeatureSettings wideOnly() {
    FeatureSettings wide = new FeatureSettings(List.of(), transform, sounds);
    wide.parameters.putAll(parameters);
    wide.parameters.put("-narrow_band", "no");
    return wide;
  }

  /** Gaussians over transformed features cannot be projected. */
  boolean allowsNarrowBand() {
    return transform.length == 0 && text("-narrow_band").equals("yes");
  }

  /** How many mel bands have their centre below a frequency. */
  int bandsBelow(double hertz) {
    double lowest = mel(number("-lowerf"));
    double step = (mel(number("-upperf")) - lowest) / (bandCount() + 1);
    return Math.max(0, Math.min(bandCount(), (int) ((mel(hertz) - lowest) / step)));
  }

  private static double mel(double hertz) {
    return Math.log(1 + hertz / 700);
  }

  int bandCount() {
    return (int) number("-nfilt");
  }

  String text(String name) {
    return parameters.getOrDefault(name, "");
  }

  double number(String name) {
    return Double.parseDouble(text(name));
  }

  /** The cepstral mean that the model expects before anything is heard. */
  float[] initialMean() {
    String[] values = text("-cmninit").split(",", -1);
    float[] mean = new float[CEPSTRA];
    for (int i = 0; i < Math.min(values.length, CEPSTRA); i++) {
      mean[i] = Float.parseFloat(values[i]);
    }
    return mean;
  }

  public static FeatureSettings read(BinaryReader in) throws IOException {
    return new FeatureSettings(in.readStrings(), in.readFloats(), Sounds.read(in));
  }

  public void write(BinaryWriter out) throws IOException {
    List<String> namesAndValues = new ArrayList<>();
    parameters.forEach((name, value) -> namesAndValues.addAll(List.of(name, value)));
    out.writeStrings(namesAndValues);
    out.writeFloats(transform);
    sounds.write(out);
  }
}
