package org.dikte.benchmarks.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One request of each kind, on inputs of one size. */
public final class Errands {
  /** What the size of an errand counts, and how many of those are usual. */
  public enum Input {
    CHARACTERS(2000),
    SECONDS(20),
    REPORTS(2000),
    ORDERS(200),
    TEMPLATES(100),
    REPLACEMENTS(50);

    private final int usual;

    Input(int usual) {
      this.usual = usual;
    }

    public int times(int scale) {
      return usual * scale;
    }
  }

  /** What is timed. */
  public interface Request {
    void send() throws IOException, InterruptedException;
  }

  /** Does what must come before a request, and is not timed. */
  public interface Preparation {
    Request prepare() throws IOException, InterruptedException;
  }

  /** A request, and what its size counts. */
  public record Errand(String name, Input input, Preparation preparation) {}

  private final Client client;
  private final Sample sample;
  private final int scale;
  private final Map<String, Object> document;
  private final List<Errand> errands = new ArrayList<>();
  private int serial;

  private Errands(Client client, Sample sample, int scale) {
    this.client = client;
    this.sample = sample;
    this.scale = scale;
    this.document = Sample.document(sample.text());
  }

  /** The sample, and what the user has stored, must be {@code scale} times the usual size. */
  public static List<Errand> of(Client client, Sample sample, int scale)
      throws IOException, InterruptedException {
    Errands all = new Errands(client, sample, scale);
    all.addLists();
    all.addDrafting();
    all.addSigned();
    all.addAudio();
    all.addPreferences();
    return all.errands;
  }

  private void addLists() {
    get("the page", Input.REPORTS, "/");
    get("health", Input.REPORTS, "/health");
    get("metrics", Input.REPORTS, "/metrics");
    get("session", Input.REPORTS, "/api/session");
    get("learning", Input.REPORTS, "/api/learning");
    get("list drafts", Input.REPORTS, "/api/reports?status=draft");
    get("list final reports", Input.REPORTS, "/api/reports?status=final");
    get("search reports", Input.REPORTS, "/api/reports?q=left+effusion");
    get("list orders", Input.ORDERS, "/api/orders");
    get("search orders", Input.ORDERS, "/api/orders?q=chest");
    add(
        "take an HL7 order, open it, cancel it",
        Input.ORDERS,
        () -> {
          String accession = UUID.randomUUID().toString();
          String message = "MSH|^~\\&|RIS||||||ORM^O01|1|P|2.3\rPID|1||P1\rORC|NW||" + accession;
          client.send("POST", "/api/orders/hl7", message.getBytes(UTF_8));
          client.send("POST", "/api/open", Map.of("accession", accession));
          client.send("DELETE", "/api/orders/" + accession, new byte[0]);
        });
  }

  private void addDrafting() throws IOException, InterruptedException {
    Object text = Map.of("text", sample.text());
    add("new report", Input.CHARACTERS, this::draft);
    get("read a report", Input.CHARACTERS, draft());
    onDraft(
        "save", "PUT", "", Map.of("revision", 1, "document", Sample.document(sample.text() + ".")));
    onDraft("sign", "POST", "/sign", signature());
    onDraft("delete a draft", "DELETE", "?revision=1", new byte[0]);
    for (String route : List.of("check", "flag", "correct")) {
      add(route, Input.CHARACTERS, () -> client.send("POST", "/api/" + route, text));
    }
  }

  private void addSigned() throws IOException, InterruptedException {
    String report = draft();
    client.send("POST", report + "/sign", signature());
    get("signed versions", Input.CHARACTERS, report + "/versions");
    for (String format : List.of("text", "pdf", "hl7", "fhir")) {
      get("export " + format, Input.CHARACTERS, report + "/export/" + format);
    }
  }

  private void addAudio() throws IOException, InterruptedException {
    String report = client.newReport();
    dictate(report);
    add(
        "upload a recording",
        Input.SECONDS,
        () -> client.send("POST", client.newReport() + "/takes", sample.wav()));
    add(
        "OpenAI transcription",
        Input.SECONDS,
        () -> client.post("/v1/audio/transcriptions", List.of(Map.entry("file", sample.wav()))));
    add("vosk socket", Input.SECONDS, () -> VoskClient.recognize(client, sample.speech()));
    add("live socket", Input.SECONDS, () -> dictate(client.newReport()));
    get("list takes", Input.SECONDS, report + "/takes");
    get("play a take", Input.SECONDS, report + "/takes/" + Dictator.TAKE + "/audio");
  }

  /** These come last, since templates and replacements also shape what dictation costs. */
  private void addPreferences() {
    String source = "FINDINGS: [Lungs: Clear. | Congested.] [Heart*]\n".repeat(10);
    errands.add(
        new Errand(
            "add a template",
            Input.TEMPLATES,
            () -> {
              int missing = Input.TEMPLATES.times(scale) - client.json("/api/templates").size();
              if (missing > 0) {
                String file =
                    Stream.generate(() -> "# " + UUID.randomUUID() + "\n" + source)
                        .limit(missing)
                        .collect(Collectors.joining());
                client.send("POST", "/api/templates/import", file.getBytes(UTF_8));
              }
              return () ->
                  client.send(
                      "POST",
                      "/api/templates",
                      Map.of("name", UUID.randomUUID(), "source", source));
            }));
    get("list templates", Input.TEMPLATES, "/api/templates");
    get("export templates", Input.TEMPLATES, "/api/templates/export");
    add(
        "save settings",
        Input.REPLACEMENTS,
        () -> {
          List<Object> replacements = new ArrayList<>();
          for (int i = 0; i < Input.REPLACEMENTS.times(scale); i++) {
            replacements.add(
                Map.of(
                    "spoken",
                    "word " + (char) ('a' + i / 26) + " " + (char) ('a' + i % 26),
                    "written",
                    "W" + serial++));
          }
          client.send("PUT", "/api/settings", Map.of("replacements", replacements));
        });
  }

  private void dictate(String report) throws IOException, InterruptedException {
    try (Dictator page = Dictator.open(client, report, sample.speech(), 0)) {
      page.speak(Integer.MAX_VALUE, 0);
      page.awaitDone();
    }
  }

  private String draft() throws IOException, InterruptedException {
    return Client.path(
        client.json(
            "POST",
            "/api/reports",
            Map.of("exam", Map.of("patientId", "P1"), "document", document)));
  }

  private static Object signature() {
    return Map.of("revision", 1, "status", "final", "acknowledged", true);
  }

  private void onDraft(String name, String method, String below, Object body) {
    errands.add(
        new Errand(
            name,
            Input.CHARACTERS,
            () -> {
              String report = draft();
              return () -> client.send(method, report + below, body);
            }));
  }

  private void get(String name, Input input, String path) {
    add(name, input, () -> client.get(path));
  }

  private void add(String name, Input input, Request request) {
    errands.add(new Errand(name, input, () -> request));
  }
}
