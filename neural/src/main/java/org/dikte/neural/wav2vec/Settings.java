package org.dikte.neural.wav2vec;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.corpora.audio.Resampler;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.recognizer.ctc.Alphabet;

/** The shape, the alphabet and the audio settings of a model, from its publisher's own files. */
public final class Settings {
  private static final String CONFIG = "config.json";
  private static final String AUDIO = "preprocessor_config.json";
  private static final String VOCABULARY = "vocab.json";
  private static final String TOKENIZER = "tokenizer_config.json";

  /** The files that are read. */
  public static final List<String> FILES = List.of(CONFIG, AUDIO, VOCABULARY, TOKENIZER);

  private static final int LARGEST_SIZE = 1 << 16;

  private final Path file;
  private final JsonNode config;
  private final List<Convolution> convolutions = new ArrayList<>();
  private final int sampleRate;
  private final boolean normalizes;
  private final Alphabet alphabet;

  /** A layer of the front end. */
  record Convolution(int channels, int kernel, int stride) {}

  /** Reads the files of a folder, and refuses a model that cannot be run. */
  public Settings(Path folder) throws IOException {
    file = folder.resolve(CONFIG);
    config = json(file);
    requireOneOf("model_type", "wav2vec2", "hubert");
    requireOneOf("feat_extract_norm", "group", "layer");
    requireOneOf("feat_extract_activation", "gelu");
    requireOneOf("hidden_act", "gelu");
    if (flag("add_adapter", false) || config.hasNonNull("adapter_attn_dim")) {
      throw new InputException(file, "this model has adapters; choose one without");
    }
    for (int layer = 0; layer == 0 || layer < config.path("conv_dim").size(); layer++) {
      convolutions.add(
          new Convolution(
              size("conv_dim/" + layer),
              size("conv_kernel/" + layer),
              size("conv_stride/" + layer)));
    }
    JsonNode audio = json(folder.resolve(AUDIO));
    sampleRate = audio.path("sampling_rate").asInt();
    normalizes = audio.path("do_normalize").asBoolean(true);
    if (!Resampler.supports(sampleRate)
        || hopSamples() <= 0
        || hopSamples() > sampleRate
        || hopSamples() * 1000 % (sampleRate * 2 * FeatureSettings.FRAME_MILLIS) != 0) {
      throw new InputException(
          folder.resolve(AUDIO),
          "frames of "
              + hopSamples()
              + " samples at "
              + sampleRate
              + " Hz are no multiple of 20 ms; choose another model");
    }
    alphabet = readAlphabet(folder);
  }

  /** Whether a model must have this one of the {@link #FILES}. */
  public static boolean isRequired(String file) {
    return !file.equals(TOKENIZER);
  }

  public Alphabet alphabet() {
    return alphabet;
  }

  int sampleRate() {
    return sampleRate;
  }

  /** Whether audio is brought to mean 0 and variance 1. */
  boolean normalizes() {
    return normalizes;
  }

  /** What the names of the weights start with. */
  String prefix() {
    return config.path("model_type").asText() + ".";
  }

  List<Convolution> convolutions() {
    return convolutions;
  }

  /** Whether the first layer alone is normalised, over time, or every layer, over its channels. */
  boolean hasGroupNorm() {
    return config.path("feat_extract_norm").asText().equals("group");
  }

  int hopSamples() {
    return samplesFor(2) - samplesFor(1);
  }

  /** How many samples give this many frames. */
  int samplesFor(int frames) {
    int length = frames;
    for (int layer = convolutions.size() - 1; layer >= 0; layer--) {
      length = (length - 1) * convolutions.get(layer).stride() + convolutions.get(layer).kernel();
    }
    return length;
  }

  float epsilon() {
    return (float) config.path("layer_norm_eps").asDouble(1e-5);
  }

  boolean flag(String name, boolean otherwise) {
    return config.path(name).asBoolean(otherwise);
  }

  /** A positive number of the configuration; "list/2" is an element of a list. */
  int size(String name) throws InputException {
    int size = config.at("/" + name).asInt();
    if (size < 1 || size > LARGEST_SIZE) {
      throw new InputException(
          file, name + " must be from 1 to " + LARGEST_SIZE + "; use the publisher's own file");
    }
    return size;
  }

  private void requireOneOf(String name, String... allowed) throws InputException {
    String found = config.path(name).asText();
    if (!List.of(allowed).contains(found)) {
      throw new InputException(
          file,
          name + " is \"" + found + "\"; choose a CTC model with " + String.join(" or ", allowed));
    }
  }

  private Alphabet readAlphabet(Path folder) throws IOException {
    List<String> tokens = new ArrayList<>(Collections.nCopies(size("vocab_size"), ""));
    for (Map.Entry<String, JsonNode> token : json(folder.resolve(VOCABULARY)).properties()) {
      int id = token.getValue().asInt(-1);
      if (id >= 0 && id < tokens.size()) {
        tokens.set(id, token.getKey());
      }
    }
    Path tokenizer = folder.resolve(TOKENIZER);
    JsonNode between =
        Files.exists(tokenizer)
            ? json(tokenizer).path("word_delimiter_token")
            : MissingNode.getInstance();
    int separator =
        tokens.indexOf(
            between.isTextual() ? between.asText() : between.path("content").asText("|"));
    int blank = config.path("pad_token_id").asInt(0);
    if (separator < 0 || blank < 0 || blank >= tokens.size()) {
      throw new InputException(
          folder.resolve(VOCABULARY),
          "this lacks a blank or a token between words; choose a model that writes letters");
    }
    return new Alphabet(tokens, blank, separator);
  }

  private static JsonNode json(Path file) throws IOException {
    try (Reader in = TextFile.of(file).open()) {
      return new ObjectMapper().readTree(in);
    } catch (JacksonException e) {
      throw new InputException(
          file, "this is not JSON (" + e.getOriginalMessage() + "); download it again", e);
    }
  }
}
