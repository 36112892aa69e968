package org.dikte.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.dikte.server.accounts.Audit;
import org.dikte.server.drafting.Document;
import org.dikte.server.http.Refusal;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReportsTest {
  private TestServer server;
  private TestClient ada;

  @BeforeAll
  void start(@TempDir Path data) throws IOException {
    server = TestServer.start(data);
    ada = server.client("ada");
  }

  @AfterAll
  void stop() {
    server.close();
    assertThat(server.log()).isEmpty();
  }

  @Test
  void theSecondTabIsShownTheFirstTabsText() {
    String report = ada.draft("");
    assertThat(save(report, 1, "From one tab.").ok().get("revision").asInt()).isEqualTo(2);

    TestClient.Answer late = save(report, 1, "From the other.");

    assertThat(late.refusal()).isEqualTo("409 stale-revision");
    assertThat(late.json().at("/report/document/text").asText()).isEqualTo("From one tab.");
    assertThat(ada.post(report + "/sign", Map.of("revision", 1, "status", "final")).refusal())
        .isEqualTo("409 stale-revision");
    assertThat(ada.delete(report + "?revision=1").refusal()).isEqualTo("409 stale-revision");
    assertThat(save(report, 1, "From one tab.").ok().get("revision").asInt())
        .as("a save sent twice")
        .isEqualTo(2);
  }

  @Test
  void tabsThatRaceLoseNoWord() throws Exception {
    String report = ada.draft("");
    List<String> words = IntStream.range(0, 24).mapToObj(i -> "w" + i).toList();
    ExecutorService tabs = Executors.newFixedThreadPool(4);

    tabs.invokeAll(
        words.stream().map(word -> Executors.callable(() -> append(report, word))).toList());
    tabs.shutdown();

    assertThat(text(report).strip().split(" ")).containsExactlyInAnyOrderElementsOf(words);
  }

  @Test
  void aPreliminaryReportKeepsWhatWasSignedWhenItIsEdited() {
    String report = ada.draft("No fracture.");
    ada.sign(report, "preliminary").ok();

    JsonNode edited = save(report, 2, "A fracture.").ok();

    assertThat(edited.get("status").asText()).isEqualTo("draft");
    assertThat(edited.get("signedBy").isNull()).isTrue();
    assertThat(ada.delete(report + "?revision=3").refusal()).isEqualTo("409 was-signed");
    assertThat(ada.post(report + "/addenda", "").refusal()).isEqualTo("409 not-final");
    ada.sign(report, "final").ok();
    assertThat(ada.get(report + "/versions").ok().findValuesAsText("text"))
        .containsExactly("No fracture.", "A fracture.");
  }

  @Test
  void aFinalReportNeverChangesEvenBySql() {
    String report = ada.draft("Normal study.");
    ada.sign(report, "final").ok();

    assertThat(save(report, 2, "Changed.").refusal()).isEqualTo("409 already-final");
    assertThat(ada.delete(report + "?revision=2").refusal()).isEqualTo("409 already-final");
    assertThat(ada.sign(report, "preliminary").refusal()).isEqualTo("409 already-final");
    assertThat(ada.post(report + "/takes", "audio").refusal()).isEqualTo("409 already-final");
    for (String sql :
        List.of(
            "UPDATE reports SET status = 'draft' WHERE id = ?",
            "DELETE FROM reports WHERE id = ?",
            "INSERT OR REPLACE INTO reports SELECT * FROM reports WHERE id = ?",
            "UPDATE versions SET text = '' WHERE report_id = ?",
            "DELETE FROM versions WHERE report_id = ?",
            "UPDATE audit SET user = '' WHERE report_id = ?",
            "DELETE FROM audit WHERE report_id = ?")) {
      assertThatThrownBy(() -> server.workstation().database().update(sql, Samples.id(report)))
          .as(sql)
          .hasMessageContaining("TRIGGER");
    }
  }

  @Test
  void anExportHasOnlySignedAddendaAndIsAudited() {
    String report = ada.draft("Normal study.");
    ada.sign(report, "final").ok();
    String addendum = "/api/reports/" + ada.post(report + "/addenda", "").ok().get("id").asText();
    save(addendum, 1, "A rib is broken.").ok();

    assertThat(ada.post(report + "/addenda", "").ok().get("id").asText())
        .isEqualTo(Samples.id(addendum));
    assertThat(ada.get(report + "/export/text").text())
        .contains("Normal study.")
        .doesNotContain("rib");
    assertThat(ada.sign(addendum, "preliminary").refusal()).isEqualTo("400 invalid");
    ada.sign(addendum, "final").ok();
    assertThat(ada.get(report + "/export/text").text())
        .contains("Normal study.", "A rib is broken.");
    assertThat(ada.get(report + "/export/hl7").refusal())
        .as("without a patient")
        .isEqualTo("422 cannot-export");

    List<Audit.Entry> trail = new ArrayList<>();
    server.workstation().audit().forEach(Instant.EPOCH, trail::add);
    assertThat(trail)
        .filteredOn(entry -> entry.report().equals(Samples.id(report)))
        .extracting(entry -> entry.user() + " " + entry.action())
        .containsExactly("ada sign", "ada export", "ada export");
  }

  @Test
  void signingStopsAtRequiredFieldsAndDropsTheOthers() {
    TestClient.Answer refused = ada.sign(ada.draft("⟦Side*⟧ effusion. ⟦Other⟧"), "final");
    assertThat(refused.refusal()).isEqualTo("422 unfilled-fields");
    assertThat(refused.json().get("fields").toString()).isEqualTo("[\"Side\"]");
    assertThat(ada.sign(ada.draft(" ⟦Other⟧\n"), "final").refusal()).isEqualTo("422 empty-report");

    String report = ada.draft("");
    Map<String, Object> field =
        Map.of("name", "Impression", "start", 3, "end", 4, "required", true);
    ada.put(
            report,
            Map.of("revision", 1, "document", Map.of("text", "No. ", "fields", List.of(field))))
        .ok();
    assertThat(ada.sign(report, "final").refusal()).isEqualTo("422 unfilled-fields");
    save(report, 2, "A ⟦Size⟧ nodule.").ok();
    assertThat(ada.sign(report, "final").ok().at("/document/text").asText()).isEqualTo("A nodule.");
  }

  @Test
  void aFailingListenerLeavesTheReportUnsigned() {
    String report = ada.draft("Normal study.");
    server
        .workstation()
        .signing()
        .onSigned(
            (user, signed) -> {
              if (report.endsWith(signed.id())) {
                throw Refusal.invalid("No.");
              }
            });

    assertThat(ada.sign(report, "final").status()).isEqualTo(400);
    assertThat(ada.get(report).ok().get("status").asText()).isEqualTo("draft");
    assertThat(ada.get(report + "/versions").ok()).isEmpty();
  }

  @Test
  void searchIgnoresTurkishCaseAndTakesNoWildcards() throws IOException {
    TestClient bora = server.client("bora");
    bora.draft("İNCE IŞIK, %50'si; MRI");
    bora.sign(bora.draft("ince bağırsak"), "final").ok();

    Map<String, Integer> found = new HashMap<>();
    Map<String, Integer> expected =
        Map.of(
            "ince",
            2,
            "I\u0307NCE ışık",
            1,
            "isik",
            1,
            "BAĞIRSAK",
            1,
            "mri",
            1,
            "%",
            1,
            "_",
            0,
            "' OR 1=1 --",
            0);
    for (String query : expected.keySet()) {
      found.put(
          query,
          bora.get("/api/reports?q=" + URLEncoder.encode(query, UTF_8)).ok().get("total").asInt());
    }

    assertThat(found).isEqualTo(expected);
    assertThat(bora.get("/api/reports?status=final").ok().findValuesAsText("excerpt"))
        .containsExactly("ince bağırsak");
    assertThat(bora.get("/api/reports?limit=1&offset=1").ok().findValuesAsText("status"))
        .containsExactly("draft");
  }

  @Test
  void aFaultyChangeIsRefusedAndChangesNothing() {
    String report = ada.draft("Kept.");
    for (String body :
        List.of(
            "{",
            "[]",
            "null",
            "{\"revision\":1,\"document\":{\"text\":\"\",\"x\":"
                + "[".repeat(998)
                + "]".repeat(998)
                + "}}",
            "{}",
            "{\"revision\":1} x",
            "{\"revision\":1.5}",
            "{\"revision\":1,\"documnet\":{}}",
            "{\"revision\":1,\"document\":{\"text\":5}}",
            "{\"revision\":1,\"document\":{\"text\":\"a\",\"words\":[{\"start\":0,\"end\":2}]}}",
            "{\"revision\":1,\"document\":{\"text\":\"a\",\"fields\":null}}",
            "{\"revision\":1,\"exam\":{\"birthDate\":\"1960-02-30\"}}",
            "{\"revision\":1,\"exam\":{\"patientID\":\"7\"}}",
            "{\"revision\":1,\"exam\":{\"patientId\":\"7\\rPID\"}}")) {
      assertThat(ada.put(report, body).refusal()).as(body).isEqualTo("400 invalid");
    }
    assertThat(save(report, 1, "x".repeat(Document.MAX_TEXT_LENGTH + 1)).refusal())
        .isEqualTo("413 too-large");
    assertThat(ada.get("/api/reports?limit=-1").refusal()).isEqualTo("400 invalid");
    assertThat(ada.get("/api/nothing").refusal()).isEqualTo("404 not-found");
    assertThat(text(report)).isEqualTo("Kept.");
  }

  @Test
  void anAccessionNeverMovesToAnotherPatient() throws IOException {
    ada.post(
            "/api/orders", Map.of("accession", "A/7", "patientId", "P1", "patientName", "OLD^NAME"))
        .ok();
    String report =
        "/api/reports/" + ada.post("/api/open", Map.of("accession", "a/7")).ok().get("id").asText();
    Map<String, String> other = Map.of("accession", "A/7", "patientId", "P2");

    assertThat(ada.post("/api/orders", other).refusal()).isEqualTo("409 patient-mismatch");
    assertThat(ada.post("/api/open", other).refusal()).isEqualTo("409 patient-mismatch");
    assertThat(ada.put(report, Map.of("revision", 1, "exam", other)).refusal())
        .isEqualTo("409 exam-locked");
    TestClient cem = server.client("cem");
    assertThat(cem.post("/api/open", other).refusal()).isEqualTo("409 patient-mismatch");
    assertThat(cem.get("/api/reports").ok().get("total").asInt()).isZero();
    String typed = cem.draft("Normal study.");
    cem.put(typed, Map.of("revision", 1, "exam", other)).ok();
    assertThat(cem.sign(typed, "final").refusal()).isEqualTo("409 patient-mismatch");

    ada.post(
            "/api/orders", Map.of("accession", "A/7", "patientId", "P1", "patientName", "NEW^NAME"))
        .ok();
    assertThat(save(report, 1, "Normal study.").ok().at("/exam/patientName").asText())
        .isEqualTo("NEW^NAME");
    assertThat(ada.get("/api/orders/A%2F7").ok().get("reportedBy").findValuesAsText("name"))
        .contains("ada");
    assertThat(ada.get("/api/orders?q=new").ok().get("total").asInt()).isOne();
    ada.sign(report, "preliminary").ok();
    ada.post("/api/orders", Map.of("accession", "A/7", "patientId", "P1", "patientName", "NEWER"))
        .ok();
    assertThat(ada.get(report).ok().at("/exam/patientName").asText()).isEqualTo("NEW^NAME");
    assertThat(ada.sign(report, "final").ok().at("/exam/patientName").asText()).isEqualTo("NEWER");
    assertThat(ada.get("/api/orders?q=new").ok().get("total").asInt()).isZero();
    assertThat(report)
        .endsWith(ada.post("/api/open", Map.of("accession", "A/7")).ok().get("id").asText());
  }

  @Test
  void aCancelledOrderIsNotOpenedNorSignedUnawares() throws IOException {
    ada.post("/api/orders", Map.of("accession", "A8", "patientId", "P1")).ok();
    String report =
        "/api/reports/" + ada.post("/api/open", Map.of("accession", "A8")).ok().get("id").asText();
    save(report, 1, "Normal study.").ok();

    assertThat(ada.delete("/api/orders/A8").status()).isEqualTo(204);

    assertThat(server.client("cem").post("/api/open", Map.of("accession", "A8")).refusal())
        .isEqualTo("409 order-cancelled");
    assertThat(
            ada.post(report + "/sign", Map.of("revision", 2, "status", "final"))
                .json()
                .at("/findings/0/message")
                .asText())
        .contains("cancelled");
    ada.sign(report, "final").ok();
    Map<String, Object> second = Map.of("text", "Normal study.", "exam", Map.of("accession", "a8"));
    assertThat(server.client("cem").post("/api/check", second).text())
        .contains("ada has already signed");
    assertThat(ada.post("/api/check", second).text()).doesNotContain("already signed");
  }

  @Test
  void signingStopsAtFindingsUntilTheyAreAcknowledged() {
    String text =
        "FINDINGS: A fracture of the left femur.\n\nIMPRESSION: Fracture of the right femur.";
    String report = ada.draft(text);

    TestClient.Answer refused =
        ada.post(report + "/sign", Map.of("revision", 1, "status", "final"));

    assertThat(refused.refusal()).isEqualTo("422 check-findings");
    assertThat(refused.json().at("/findings/0/kind").asText()).isEqualTo("SIDE");
    assertThat(ada.post("/api/check", Map.of("text", text)).ok().get("findings"))
        .isEqualTo(refused.json().get("findings"));
    assertThat(ada.post("/api/check", Map.of("text", text, "language", "xx")).refusal())
        .isEqualTo("400 invalid");
    ada.sign(report, "final").ok();
    ada.post(ada.draft("Normal study.") + "/sign", Map.of("revision", 1, "status", "final")).ok();
  }

  @Test
  void flagsAndCorrectsTheTextOfAnyRecognizer() {
    Map<String, String> asked = Map.of("text", "There is a small left plural effusion.");

    assertThat(ada.post("/api/flag", asked).ok().get("flags").findValuesAsText("text"))
        .contains("plural");
    assertThat(ada.post("/api/correct", asked).ok().get("text").asText())
        .isEqualTo("There is a small left pleural effusion.");
  }

  @Test
  void aPreliminaryReportStaysWithItsPatient() {
    String report = ada.draft("Normal study.");
    ada.put(report, Map.of("revision", 1, "exam", Map.of("patientId", "P5"))).ok();
    ada.sign(report, "preliminary").ok();

    assertThat(ada.put(report, Map.of("revision", 3, "exam", Map.of("patientId", "P6"))).refusal())
        .isEqualTo("409 exam-locked");
    ada.put(report, Map.of("revision", 3, "exam", Map.of("patientId", "P5", "accession", "A9")))
        .ok();
  }

  private void append(String report, String word) {
    JsonNode seen = ada.get(report).ok();
    while (true) {
      TestClient.Answer answer =
          save(
              report,
              seen.get("revision").asInt(),
              seen.at("/document/text").asText() + " " + word);
      if (answer.status() != 409) {
        return;
      }
      seen = answer.json().get("report");
    }
  }

  private TestClient.Answer save(String report, int revision, String text) {
    return ada.put(report, Map.of("revision", revision, "document", Map.of("text", text)));
  }

  private String text(String report) {
    return ada.get(report).ok().at("/document/text").asText();
  }
}
