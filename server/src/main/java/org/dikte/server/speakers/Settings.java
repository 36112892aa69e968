package org.dikte.server.speakers;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Pattern;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;

/**
 * One user's choices.
 *
 * @param language of dictation in new reports
 * @param style the text of a style file
 * @param learn whether signed reports are learned from
 * @param keys the page's key bindings, which the server only keeps
 * @param page the page's other settings, likewise
 */
public record Settings(
    String language,
    Punctuation punctuation,
    List<Replacement> replacements,
    String style,
    boolean learn,
    ObjectNode keys,
    ObjectNode page) {

  /** Who supplies full stops and commas. */
  public enum Punctuation {
    /** The recognizer, unless the dictation has spoken ones. */
    @JsonProperty("detect")
    DETECT,
    @JsonProperty("spoken")
    SPOKEN,
    @JsonProperty("automatic")
    AUTOMATIC
  }

  /** Words that are written in a way of the user's own. */
  public record Replacement(String spoken, String written) {
    private static final Pattern WORDS =
        Pattern.compile("[\\p{L}\\p{M}' -]*\\p{L}[\\p{L}\\p{M}' -]*");

    /** What a style file would read as part of a rule, rather than as text. */
    private static final Pattern SYNTAX = Pattern.compile("\\p{Cc}|<.*>|(^| )[=<>;]( |$)");

    public Replacement {
      spoken = Json.required(spoken, "spoken").strip();
      written = Json.required(written, "written").strip();
      if (spoken.length() > 200 || written.length() > 500) {
        throw Refusal.tooLarge("A replacement may turn 200 characters into 500; use a macro.");
      }
      if (!WORDS.matcher(spoken).matches()) {
        throw Refusal.invalid("Spell \"" + spoken + "\" in words, as it is spoken.");
      }
      if (written.isEmpty() || SYNTAX.matcher(written).find()) {
        throw Refusal.invalid(
            "What is written for \""
                + spoken
                + "\" must be one line of text, with no <...> and no"
                + " = < > ; standing alone; use a macro for that.");
      }
    }

    /** The line of a style file that does this. */
    String rule() {
      return written.replaceFirst("^[#\\[]", "\\\\$0") + " = " + spoken;
    }
  }

  public Settings {
    Json.required(language, "language");
    Json.required(punctuation, "punctuation");
    Json.required(style, "style");
    Json.required(keys, "keys");
    Json.required(page, "page");
    Json.required(replacements, "replacements").forEach(entry -> Json.required(entry, "spoken"));
    replacements = List.copyOf(replacements);
  }

  static Settings defaults(String language) {
    ObjectMapper json = Json.MAPPER;
    return new Settings(
        language,
        Punctuation.DETECT,
        List.of(),
        "",
        true,
        json.createObjectNode(),
        json.createObjectNode());
  }

  /** These settings, with each property of an object in place of its own. */
  Settings with(ObjectNode changes) {
    ObjectNode json = Json.MAPPER.valueToTree(this);
    return Json.convert(json.setAll(changes), Settings.class);
  }
}
