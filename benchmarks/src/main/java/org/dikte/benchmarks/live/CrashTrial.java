package org.dikte.benchmarks.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dikte.benchmarks.live.Dictator.Answer;
import org.dikte.corpora.io.InputException;

/**
 * Dictates one take and types into its draft, while the server is killed again and again. It fails
 * as soon as anything that was shown as saved is missing.
 */
public final class CrashTrial {
  /** The speech is sent this many times faster than it is spoken. */
  private static final int PACE = 3;

  private static final int REST_MILLIS = Dictator.FRAME_MILLIS / PACE;

  private static final int FIRST_FRAMES = 5;

  private static final int WAV_HEADER_BYTES = 44;

  private final Account account;
  private final String report;
  private final byte[] speech;
  private final Typist typist;

  /** The words of each segment that the page was given, in order. */
  private final List<String> segments = new ArrayList<>();

  private long acknowledged;

  /** Prepares to dictate into the new draft at a path. */
  public CrashTrial(Account account, String report, byte[] speech) {
    this.account = account;
    this.report = report;
    this.speech = speech;
    this.typist = new Typist(account, report);
  }

  /** Resumes, lets the server catch up, and kills it once it has been sent so many more frames. */
  public void kill(ServerProcess server, int frames) throws IOException, InterruptedException {
    Dictator page;
    try (server) {
      page = resume(server);
      int resumedAt = page.position();
      page.speak(FIRST_FRAMES, REST_MILLIS);
      page.awaitHeard(resumedAt + 1L);
      typist.start(server);
      page.speak(frames, REST_MILLIS);
      typist.requireTyping();
      require(!page.hasFailed(), "the stream ended before the kill");
    }
    typist.awaitEnd();
    remember(page);
  }

  /** Dictates the rest, and compares what the server has with what was sent and shown. */
  public void finish(ServerProcess server) throws IOException, InterruptedException {
    Dictator page = resume(server);
    page.speak(Integer.MAX_VALUE, 0);
    page.awaitDone();
    remember(page);
    byte[] wav = server.client(account).get(report + "/takes/" + Dictator.TAKE + "/audio");
    byte[] samples = Arrays.copyOfRange(wav, WAV_HEADER_BYTES, wav.length);
    require(Arrays.equals(samples, speech), "the stored audio is not what was sent");
    JsonNode phrases = server.client(account).json(report + "/takes").at("/0/phrases");
    List<String> stored =
        phrases.valueStream().map(phrase -> phrase.path("text").asText()).toList();
    require(stored.equals(segments), "the stored segments are not those that were shown");
  }

  /** All that the page was given, as it was spoken. */
  public List<String> words() {
    return List.of(String.join(" ", segments).split(" ", -1));
  }

  /** How much has been shown as saved so far. */
  public String summary() {
    return typist.saves()
        + " saves of the draft, "
        + acknowledged / Dictator.SAMPLES_PER_MILLI / 1000
        + " s of audio and "
        + segments.size()
        + " segments";
  }

  private Dictator resume(ServerProcess server) throws IOException, InterruptedException {
    require(typist.findsItsText(server), "a save of the draft was lost or torn");
    Dictator page = Dictator.open(server.client(account), report, speech, segments.size());
    require(page.position() >= acknowledged, "acknowledged audio was lost");
    return page;
  }

  private void remember(Dictator page) throws InputException {
    for (Answer answer : page.answers()) {
      acknowledged = Math.max(acknowledged, answer.message().path("saved").asLong());
      if (answer.is("final") || answer.is("command")) {
        int number = answer.message().path("segment").asInt();
        require(number == segments.size() + 1, "a segment was left out or sent twice");
        segments.add(answer.message().path("spoken").asText());
      }
    }
  }

  private static void require(boolean holds, String otherwise) throws InputException {
    if (!holds) {
      throw new InputException(otherwise);
    }
  }
}
