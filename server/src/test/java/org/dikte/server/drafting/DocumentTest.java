package org.dikte.server.drafting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.dikte.server.http.Json;

class DocumentTest {
  private static final List<String> PARTS =
      List.of("no", "Name", "ş", ".", " ", " ", "\n", "⟦Name⟧", "⟦no⟧");

  @Property(tries = 300, seed = "6")
  void wordsKeepTheirRangesWhenBlanksAreRemoved(
      @ForAll @Size(max = 30) List<@IntRange(max = 8) Integer> choices) {
    StringBuilder text = new StringBuilder();
    List<Map<String, Object>> words = new ArrayList<>();
    for (String part : choices.stream().map(PARTS::get).toList()) {
      if (!part.isBlank() && !part.startsWith("⟦")) {
        words.add(
            Map.of("start", text.length(), "end", text.length() + part.length(), "was", part));
      }
      text.append(part);
    }

    Document signed =
        Document.of(Json.MAPPER.valueToTree(Map.of("text", text.toString(), "words", words)))
            .withoutBlanks();

    assertThat(signed.text()).doesNotContain("⟦");
    for (JsonNode word : signed.json().get("words")) {
      assertThat(signed.text().substring(word.get("start").asInt(), word.get("end").asInt()))
          .isEqualTo(word.get("was").asText());
    }
  }

  @Property(tries = 200, seed = "6")
  void foldingIgnoresTurkishAndEnglishCase(
      @ForAll @Size(max = 12) List<@IntRange(max = 13) Integer> letters) {
    String word =
        letters.stream()
            .map(i -> "ıiIİşŞğçöüâmr ".substring(i, i + 1))
            .collect(Collectors.joining());

    for (Locale locale : List.of(Locale.forLanguageTag("tr"), Locale.ENGLISH)) {
      assertThat(Search.fold(word.toUpperCase(locale))).isEqualTo(Search.fold(word));
      assertThat(Search.fold(word.toLowerCase(locale))).isEqualTo(Search.fold(word));
    }
  }
}
