package org.dikte.benchmarks.live;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Reports one exam after another: opens its order, dictates while the draft is saved and checked,
 * searches, signs and exports. Some exams bring a broken connection, an upload or learning too.
 */
public final class Radiologist {
  private static final int FRAMES_A_SAVE = 1500 / Dictator.FRAME_MILLIS;
  private static final List<String> FORMATS = List.of("text", "pdf", "hl7", "fhir");
  private static final int LONGEST_REST_MILLIS = 10_000;

  private final Client client;
  private final List<Sample> dictations;
  private final Random random;

  public Radiologist(Client client, List<Sample> dictations, long seed) {
    this.client = client;
    this.dictations = dictations;
    this.random = new Random(seed);
  }

  /** Fails if any request does. */
  public void report(String accession) throws IOException, InterruptedException {
    Thread.sleep(random.nextInt(LONGEST_REST_MILLIS));
    Sample sample = dictations.get(random.nextInt(dictations.size()));
    client.send(
        "POST",
        "/api/orders",
        Map.of("accession", accession, "patientId", accession, "description", "CT chest"));
    client.get("/api/orders");
    String report = Client.path(client.json("POST", "/api/open", Map.of("accession", accession)));
    client.get("/api/templates");
    dictate(report, sample);
    int revision = save(report, sample.text());
    client.get("/api/reports?q=normal");
    client.send(
        "POST",
        report + "/sign",
        Map.of("revision", revision, "status", "final", "acknowledged", true));
    client.get(report + "/export/" + FORMATS.get(random.nextInt(FORMATS.size())));
    client.get(report + "/takes/" + Dictator.TAKE + "/audio?start=1000&end=2000");
    switch (random.nextInt(8)) {
      case 0 -> client.send("POST", client.newReport() + "/takes", sample.wav());
      case 1 -> client.post("/v1/audio/transcriptions", List.of(Map.entry("file", sample.wav())));
      case 2 -> VoskClient.recognize(client, sample.speech());
      case 3 -> client.send("POST", "/api/correct", Map.of("text", sample.text()));
      case 4 -> client.send("POST", "/api/learning/run", Map.of());
      default -> client.get("/metrics");
    }
  }

  private void dictate(String report, Sample sample) throws IOException, InterruptedException {
    if (random.nextInt(4) == 0) {
      try (Dictator broken = Dictator.open(client, report, sample.speech(), 0)) {
        broken.speak(2 * FRAMES_A_SAVE, Dictator.FRAME_MILLIS);
      }
    }
    try (Dictator page = Dictator.open(client, report, sample.speech(), 0)) {
      String saved = "";
      while (page.hasMore()) {
        page.speak(FRAMES_A_SAVE, Dictator.FRAME_MILLIS);
        String text = String.join(" ", page.segments());
        if (!text.equals(saved)) {
          saved = text;
          save(report, text);
          client.send("POST", "/api/check", Map.of("text", text));
          client.send("POST", "/api/flag", Map.of("text", text));
        }
      }
      page.awaitDone();
    }
  }

  /** Returns the new revision. */
  private int save(String report, String text) throws IOException, InterruptedException {
    Object change =
        Map.of("revision", client.json(report).path("revision"), "document", Sample.document(text));
    return client.json("PUT", report, change).path("revision").asInt();
  }
}
