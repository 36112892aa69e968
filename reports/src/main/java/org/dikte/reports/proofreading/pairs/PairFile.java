package org.dikte.reports.proofreading.pairs;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.Sections;
import org.dikte.recognizer.Support;
import org.dikte.recognizer.Word;
import org.dikte.reports.JsonLine;
import org.dikte.reports.ReportJson;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Study;

/**
 * Pairs as JSON Lines. A line has {@code asr} or {@code text}, or the {@code words} that {@code
 * transcribe --format json} writes; and may have {@code id}, {@code reference}, {@code exam},
 * {@code prior} and {@code findings}. Other fields are ignored, and so are the id and the tab that
 * {@code transcribe --manifest} puts before the object.
 */
public final class PairFile {
  /** The pairs of a file are held in memory. Each counts a little, even if it is empty. */
  private static final int MAX_CHARACTERS = 4_000_000;

  private static final int LEAST_LENGTH = 20;

  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private static final Pattern BEFORE_OBJECT = Pattern.compile("([^\t]*+\t)??\\s*+(?=\\{\\s*+\")");

  private PairFile() {}

  /** Whether a line is meant as JSON, and not as a report. */
  public static boolean isJson(String line) {
    return BEFORE_OBJECT.matcher(line).lookingAt();
  }

  /** Reads pairs to learn from or to measure on, each of which must have its reference. */
  public static List<Pair> read(TextFile file) throws IOException {
    List<Pair> pairs = new ArrayList<>();
    try (BufferedReader lines = file.open()) {
      long number = 0;
      long length = 0;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        number++;
        try {
          if (!line.isBlank()) {
            Pair pair = withReference(tree(line));
            pairs.add(pair);
            length +=
                LEAST_LENGTH
                    + pair.asr().length()
                    + pair.reference().length()
                    + pair.study().text().length()
                    + pair.transcript().text().length();
          }
          if (length > MAX_CHARACTERS) {
            throw new InputException(
                "the pairs are over " + MAX_CHARACTERS + " characters of text; give fewer");
          }
        } catch (InputException e) {
          throw new InputException(file.path(), number, String.valueOf(e.getMessage()));
        }
      }
    }
    return pairs;
  }

  private static Pair withReference(JsonNode fields) throws InputException {
    if (!fields.path("reference").isTextual()) {
      throw new InputException("there is no \"reference\"; add the signed text under that name");
    }
    return pair(fields).requireShort();
  }

  /** Reads one line, which needs no reference. */
  public static Pair parse(String line) throws InputException {
    return pair(tree(line));
  }

  private static JsonNode tree(String line) throws InputException {
    Matcher before = BEFORE_OBJECT.matcher(line);
    try {
      return JSON.readTree(before.lookingAt() ? line.substring(before.end()) : line);
    } catch (JsonProcessingException e) {
      throw new InputException("this is not JSON; give one object a line");
    }
  }

  private static Pair pair(JsonNode fields) throws InputException {
    JsonNode text = fields.has("asr") ? fields.path("asr") : fields.path("text");
    if (!text.isTextual() && !fields.path("words").isArray()) {
      throw new InputException("there is no \"asr\", \"text\" or \"words\"; add the transcript");
    }
    List<Word> words = new ArrayList<>();
    for (JsonNode word : fields.path("words")) {
      words.add(word(word));
    }
    List<String> findings = new ArrayList<>(Sections.split(string(fields, "findings"), ";"));
    fields.path("findings").forEach(finding -> findings.add(finding.asText()));
    Study study = new Study(string(fields, "exam"), string(fields, "prior"), findings);
    return new Pair(
        string(fields, "id"), text.asText(""), words, string(fields, "reference"), study);
  }

  private static Word word(JsonNode fields) throws InputException {
    double confidence = fields.path("confidence").asDouble(-1);
    if (string(fields, "word").isBlank() || !(confidence >= 0 && confidence <= 1)) {
      throw new InputException("each of \"words\" needs a \"word\", and a \"confidence\" up to 1");
    }
    List<Word.Alternative> alternatives = new ArrayList<>();
    for (JsonNode other : fields.path("alternatives")) {
      alternatives.add(
          new Word.Alternative(string(other, "word"), other.path("confidence").asDouble()));
    }
    return new Word(
        string(fields, "word"),
        Math.round(1000 * fields.path("start").asDouble()),
        Math.round(1000 * fields.path("end").asDouble()),
        confidence,
        List.copyOf(alternatives),
        Optional.of(string(fields, "mark_before")).filter(mark -> !mark.isEmpty()),
        fields.path("fit").asDouble(),
        support(fields, confidence));
  }

  /** The words of another recognizer have only their confidence. */
  private static Support support(JsonNode fields, double confidence) throws InputException {
    double gaussian = fields.path("support").asDouble(confidence);
    double share = fields.path("network_support").asDouble();
    double spelling = fields.path("spelling_odds").asDouble();
    if (!(gaussian >= 0 && gaussian <= 1 && share >= 0 && share <= 1) || Double.isNaN(spelling)) {
      throw new InputException("a word's support is out of range; give it as Dikte wrote it");
    }
    return new Support(
        gaussian,
        fields.has("network_support")
            ? Optional.of(new Support.Network(share, spelling))
            : Optional.empty());
  }

  private static String string(JsonNode fields, String name) {
    return fields.path(name).asText("");
  }

  /** One line, without its line feed. Empty fields are left out. */
  public static String line(Pair pair) {
    return JsonLine.of(
        json -> {
          writeUnlessEmpty(json, "id", pair.origin());
          json.writeStringField("asr", pair.asr());
          json.writeStringField("reference", pair.reference());
          writeUnlessEmpty(json, "exam", pair.study().exam());
          writeUnlessEmpty(json, "prior", pair.study().priorReport());
          writeUnlessEmpty(json, "findings", String.join("; ", pair.study().findings()));
          if (!pair.words().isEmpty()) {
            ReportJson.writeWords(json, pair.words());
          }
        });
  }

  private static void writeUnlessEmpty(JsonGenerator json, String name, String value)
      throws IOException {
    if (!value.isEmpty()) {
      json.writeStringField(name, value);
    }
  }
}
