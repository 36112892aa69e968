package org.dikte.benchmarks.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.dikte.corpora.manifest.Recording;

/** A user who keeps the server learning, by reading one enrolment after another. */
public final class Pupil {
  private final Client client;
  private final List<Map.Entry<String, Object>> form = new ArrayList<>();
  private int looks;
  private int busy;

  public Pupil(Client client, List<Recording> readings) throws IOException {
    this.client = client;
    for (Recording reading : readings) {
      form.add(Map.entry("text", reading.text()));
      form.add(Map.entry("audio", Files.readAllBytes(reading.audio())));
    }
  }

  /** Looks once a second, until a moment of {@link System#nanoTime}. */
  public void studyUntil(long endNanos) throws IOException, InterruptedException {
    while (System.nanoTime() - endNanos < 0) {
      JsonNode learning = client.json("/api/learning");
      if (learning.at("/runs/0/outcome").asText().equals("failed")) {
        throw new IOException("learning failed; see the server's log");
      }
      looks++;
      if (learning.path("running").asBoolean()) {
        busy++;
      } else {
        client.post("/api/learning/enrolment", form);
      }
      TimeUnit.NANOSECONDS.sleep(
          Math.min(TimeUnit.SECONDS.toNanos(1), endNanos - System.nanoTime()));
    }
  }

  /** In percent of the looks. */
  public double shareLearning() {
    return 100.0 * busy / looks;
  }
}
