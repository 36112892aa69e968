package org.dikte.server.drafting;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.dikte.reports.templates.Blanks;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The text of a report, with the ranges of its fields and spoken words. It is kept as the editor
 * sent it, so an editor can keep more beside them.
 */
public final class Document {
  public static final int MAX_TEXT_LENGTH = 100_000;

  private static final List<String> RANGE_LISTS = List.of("fields", "words");

  public static final Document EMPTY = ofText("");

  private final ObjectNode json;

  private Document(ObjectNode json) {
    this.json = json;
  }

  /** Refuses a document without text, with too much, or with a range outside it. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Document of(JsonNode json) {
    if (!(json instanceof ObjectNode object) || !json.path("text").isTextual()) {
      throw Refusal.invalid("A document is an object with \"text\".");
    }
    Document document = new Document(object);
    requireShort(document.text());
    for (String list : RANGE_LISTS) {
      object.putIfAbsent(list, object.arrayNode());
      document.requireRanges(list);
    }
    return document;
  }

  public static Document ofText(String text) {
    return of(Json.MAPPER.createObjectNode().put("text", text));
  }

  /** Refuses a text that is longer than a report may be. */
  public static String requireShort(String text) {
    if (text.length() > MAX_TEXT_LENGTH) {
      throw Refusal.tooLarge("A report may have up to " + MAX_TEXT_LENGTH + " characters.");
    }
    return text;
  }

  public String text() {
    return json.get("text").textValue();
  }

  /** The names of the takes that words of the text came from, in the order of the text. */
  public List<String> takes() {
    return ranges("words")
        .sorted(Comparator.comparingInt(Document::start))
        .map(word -> word.path("take").asText())
        .distinct()
        .toList();
  }

  /** The names of the required fields that hold nothing. */
  List<String> unfilledFields() {
    Stream<String> blanks =
        Blanks.find(text()).stream().filter(Blanks.Blank::required).map(Blanks.Blank::name);
    Stream<String> emptied =
        ranges("fields")
            .filter(field -> field.path("required").asBoolean())
            .filter(field -> text().substring(start(field), end(field)).isBlank())
            .map(field -> field.path("name").asText());
    return Stream.concat(blanks, emptied).distinct().toList();
  }

  /** This document without the marks of its empty fields, and with its ranges moved to match. */
  Document withoutBlanks() {
    String kept = Blanks.removed(text());
    int[] moved = offsetsIn(kept);
    ObjectNode copy = json.deepCopy().put("text", kept);
    for (String list : RANGE_LISTS) {
      for (JsonNode range : copy.get(list)) {
        ((ObjectNode) range).put("start", moved[start(range)]).put("end", moved[end(range)]);
      }
    }
    return new Document(copy);
  }

  /** Where each offset lies in a text that lacks only the blanks and some white space. */
  private int[] offsetsIn(String kept) {
    String text = text();
    BitSet inBlank = new BitSet();
    Blanks.find(text).forEach(blank -> inBlank.set(blank.start(), blank.end()));
    int[] moved = new int[text.length() + 1];
    for (int at = 0; at < text.length(); at++) {
      int next = moved[at];
      boolean stays =
          !inBlank.get(at) && next < kept.length() && kept.charAt(next) == text.charAt(at);
      moved[at + 1] = stays ? next + 1 : next;
    }
    return moved;
  }

  @JsonValue
  JsonNode json() {
    return json;
  }

  private Stream<JsonNode> ranges(String list) {
    return json.get(list).valueStream();
  }

  private void requireRanges(String list) {
    if (!json.get(list).isArray() || !ranges(list).allMatch(this::liesInText)) {
      throw Refusal.invalid(
          "\"" + list + "\" must be a list of ranges with 0 <= start <= end <= the text's length.");
    }
  }

  private boolean liesInText(JsonNode range) {
    return range.path("start").isInt()
        && range.path("end").isInt()
        && 0 <= start(range)
        && start(range) <= end(range)
        && end(range) <= text().length();
  }

  private static int start(JsonNode range) {
    return range.get("start").intValue();
  }

  private static int end(JsonNode range) {
    return range.get("end").intValue();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Document document && json.equals(document.json);
  }

  @Override
  public int hashCode() {
    return json.hashCode();
  }
}
