package org.dikte.server.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** JSON, as requests bring it and as the database keeps it. */
public final class Json {
  public static final int MAX_BODY_BYTES = 8 << 20;

  /** Ignores properties that it does not know, and writes times in ISO 8601. */
  public static final ObjectMapper MAPPER =
      new ObjectMapper()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .registerModule(
              new SimpleModule().addSerializer(Instant.class, ToStringSerializer.instance));

  /**
   * What is stored is later read and written inside other values, so it must leave room for that.
   */
  private static final int MAX_DEPTH = 32;

  /** Enough for the longest report with all its words. A tree takes some 50 bytes for each. */
  private static final int MAX_TOKENS = 800_000;

  private static final ObjectReader REQUESTS =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(MAX_DEPTH)
                          .maxTokenCount(MAX_TOKENS)
                          .build())
                  .build())
          .reader()
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private Json() {}

  /** Reads a body strictly: a misspelled property is refused, not dropped. */
  public static <T> T read(Context context, Class<T> type) throws IOException {
    return read(context, type, MAX_BODY_BYTES);
  }

  /** The same with a lower limit. */
  public static <T> T read(Context context, Class<T> type, int maxBytes) throws IOException {
    return read(Uploads.bytes(context, maxBytes), type);
  }

  /** The same for a body that has been received. */
  public static <T> T read(byte[] body, Class<T> type) {
    JsonNode tree = tree(body);
    return convert(tree.isMissingNode() ? MAPPER.createObjectNode() : tree, type);
  }

  /** Parses what a client sent, in bounded memory. */
  public static JsonNode tree(byte[] json) {
    try {
      return REQUESTS.readTree(json);
    } catch (StreamConstraintsException e) {
      throw Refusal.invalid(
          "JSON may have up to "
              + MAX_TOKENS
              + " names and values, nested "
              + MAX_DEPTH
              + " deep.");
    } catch (IOException e) {
      throw Refusal.invalid("This is not JSON in UTF-8.");
    }
  }

  /** Makes a value of a tree, as strictly as {@link #read} does. */
  public static <T> T convert(JsonNode tree, Class<T> type) {
    if (!tree.isObject()) {
      throw Refusal.invalid("The body must be a JSON object.");
    }
    try {
      return MAPPER
          .reader()
          .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .with(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .treeToValue(tree, type);
    } catch (UnrecognizedPropertyException e) {
      throw Refusal.invalid(place(e) + " is unknown; there are " + e.getKnownPropertyIds() + ".");
    } catch (JsonProcessingException e) {
      if (e.getCause() instanceof Refusal refusal) {
        throw refusal;
      }
      throw Refusal.invalid(place(e) + " is missing or has a wrong value.");
    }
  }

  public static <T> T required(@Nullable T value, String name) {
    if (value == null) {
      throw Refusal.invalid("\"" + name + "\" is missing.");
    }
    return value;
  }

  /** Reads what {@link #write} wrote. */
  public static <T> T parse(String stored, Class<T> type) {
    try {
      return MAPPER.readValue(stored, type);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String place(JsonProcessingException failure) {
    if (!(failure instanceof JsonMappingException mapping) || mapping.getPath().isEmpty()) {
      return "The body";
    }
    return mapping.getPath().stream()
        .map(step -> Objects.requireNonNullElse(step.getFieldName(), "" + step.getIndex()))
        .collect(Collectors.joining(".", "\"", "\""));
  }
}
