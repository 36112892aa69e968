package org.dikte.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PreferencesTest {
  private TestServer server;

  @BeforeAll
  void start(@TempDir Path data) throws IOException {
    server = TestServer.start(data);
  }

  @AfterAll
  void stop() {
    server.close();
  }

  @Test
  void replacementsAndStyleWriteOnlyTheirOwnersReports() throws IOException {
    TestClient ada = server.client("ada");
    List<Map<String, String>> replacements =
        List.of(
            Map.of("spoken", "Disc", "written", "disk"),
            Map.of("spoken", "tag", "written", "#1 [a], <2"));

    ada.put("/api/settings", Map.of("replacements", replacements)).ok();
    JsonNode settings =
        ada.put("/api/settings", Map.of("style", "\uFEFF[units]\r\nml = milliliters")).ok();

    assertThat(settings.get("replacements")).hasSize(2);
    assertThat(written("ada", "a disc tag of five milliliters"))
        .isEqualTo("A disk #1 [a], <2 of 5 ml.");
    assertThat(written("bora", "a disc tag of five milliliters")).isEqualTo("A disc tag of 5 mL.");
  }

  @Test
  void faultySettingsAreRefusedWhole() throws IOException {
    TestClient cem = server.client("cem");
    JsonNode before = cem.get("/api/settings").ok();

    TestClient.Answer style =
        cem.put("/api/settings", Map.of("learn", false, "style", "disk = disc\na -> b"));

    assertThat(style.json().get("message").asText()).startsWith("line 2: write a rule as");
    for (String body :
        List.of(
            "{\"language\":\"../en\"}",
            "{\"punctuation\":\"loud\"}",
            "{\"keys\":null}",
            "{\"learn\":null}",
            "{\"colour\":1}",
            "{\"replacements\":[null]}",
            "{\"replacements\":[{\"spoken\":\"a\",\"written\":\"b\\n[units]\"}]}",
            "{\"replacements\":[{\"spoken\":\"a | b\",\"written\":\"c\"}]}")) {
      assertThat(cem.put("/api/settings", body).refusal()).as(body).isEqualTo("400 invalid");
    }
    assertThat(cem.get("/api/settings").ok()).isEqualTo(before);
  }

  @Test
  void anOwnTemplateHidesTheBundledOneOfItsName() throws IOException {
    TestClient ada = server.client("ada");
    JsonNode bundled = ada.get("/api/templates").ok().get(0);
    Map<String, String> own =
        Map.of("name", bundled.get("name").asText(), "source", "Side: [Side*]");

    String id = ada.post("/api/templates", own).ok().get("id").asText();

    assertThat(ada.get("/api/templates").ok().findValuesAsText("id"))
        .contains(id)
        .doesNotContain(bundled.get("id").asText());
    assertThat(ada.post("/api/templates", own).refusal()).isEqualTo("409 name-taken");
    assertThat(ada.put("/api/templates/" + id, Map.of("name", "a", "source", "[open")).refusal())
        .isEqualTo("400 invalid");
    assertThat(ada.post("/api/templates/preview", own).ok().at("/fields/0/required").asBoolean())
        .isTrue();
    ada.delete("/api/templates/" + id).ok();
    assertThat(ada.get("/api/templates").ok().get(0)).isEqualTo(bundled);
  }

  @Test
  void importsAllOfAFileOrNothing() throws IOException {
    TestClient bora = server.client("bora");
    String mrrt =
        "<html><head><title>Knee</title></head><body><section><p>Side: <input name=\"Side\" type=\"text\"></p></section></body></html>";

    assertThat(bora.post("/api/templates/import", mrrt).ok().at("/0/name").asText())
        .isEqualTo("Knee");
    assertThat(bora.post("/api/templates/import", "# Hip\nText.\n# KNEE\nText.").refusal())
        .isEqualTo("409 name-taken");
    assertThat(bora.post("/api/templates/import?name=a.txt", "").refusal())
        .isEqualTo("422 unusable-input");
    assertThat(bora.get("/api/templates").ok().findValuesAsText("name")).doesNotContain("Hip");
  }

  private String written(String user, String spoken) throws IOException {
    return server.workstation().speakers().of(server.user(user)).formatter().format(spoken).text();
  }

  @Test
  void exportedTemplatesAreImportedByAColleague(@TempDir Path folder) throws IOException {
    try (TestServer own = TestServer.start(folder)) {
      TestClient author = own.client("ada");
      author
          .post(
              "/api/templates",
              Map.of("name", "Işık", "source", "[Side*: | right | left]\n# 2 rib"))
          .ok();
      author.post("/api/templates", Map.of("name", "Wrist", "source", "Intact.")).ok();

      JsonNode imported =
          own.client("bora")
              .post("/api/templates/import", author.get("/api/templates/export").bytes())
              .ok();

      assertThat(imported)
          .extracting(one -> one.get("name").asText() + "=" + one.get("text").asText())
          .containsExactly("Işık=⟦Side*⟧\n# 2 rib", "Wrist=Intact.");
    }
  }
}
