package org.dikte.server.learning;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import io.micrometer.core.instrument.Gauge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.Sections;
import org.dikte.corpora.manifest.Recording;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Routes;
import org.dikte.server.speakers.Profiles;

/** The routes of learning and of deleting audio, and the threads that do both in the background. */
public final class Learning implements Feature {
  private static final int MAX_CLIPS = 5;
  private static final int MAX_READINGS = 50;
  private static final int MAX_WORD_LENGTH = 60;
  private static final int MAX_SENTENCE_LENGTH = 1000;

  private final Workstation workstation;
  private final Backlog backlog;
  private final History history;
  private final Retention retention;
  private final Tutor tutor;
  private final ProfileEdits edits;

  record State(
      boolean running,
      long waiting,
      boolean canUndo,
      List<ProfileEdits.Entry> words,
      List<History.Run> runs) {}

  public Learning(Workstation workstation) {
    Turns turns = new Turns();
    this.workstation = workstation;
    this.backlog = new Backlog(workstation.database(), workstation.clock());
    this.history = new History(workstation.database(), workstation.clock());
    this.retention = new Retention(workstation);
    this.tutor = new Tutor(workstation, backlog, history, turns, retention);
    this.edits = new ProfileEdits(workstation, backlog, history, turns);
    Gauge.builder("dikte.learning.waiting", backlog::total).register(workstation.metrics());
    retention.start();
    tutor.start();
  }

  @Override
  public void addTo(Routes routes) {
    routes.get("/api/learning", this::show);
    routes.delete("/api/learning", answering(204, (context, user) -> edits.forget(owner(user))));
    routes.post("/api/learning/run", answering(202, (context, user) -> tutor.hurry(owner(user))));
    routes.post("/api/learning/undo", answering(204, (context, user) -> edits.undo(owner(user))));
    routes.upload("/api/learning/words", answering(201, this::teach));
    routes.delete(
        "/api/learning/words/{word}",
        answering(204, (context, user) -> edits.remove(owner(user), context.pathParam("word"))));
    routes.get("/api/learning/enrolment", this::showSentences);
    routes.upload("/api/learning/enrolment", answering(202, this::enrol));
    routes.delete("/api/reports/{id}/audio", answering(204, this::deleteAudio));
    routes.delete("/api/audio", answering(204, this::deleteAllAudio));
  }

  @Override
  public void close() {
    tutor.close();
    retention.close();
  }

  private void show(Context context, User user) throws IOException {
    Profiles.Owner owner = owner(user);
    context.json(
        new State(
            tutor.isRunning(owner),
            backlog.count(owner),
            workstation.profiles().canUndo(owner),
            edits.words(owner),
            history.latest(owner)));
  }

  private void teach(Context context, User user) throws IOException {
    requireForm(context);
    String word = Json.required(context.formParam("word"), "word");
    List<UploadedFile> audio = context.uploadedFiles("audio");
    if (word.length() > MAX_WORD_LENGTH || audio.size() > MAX_CLIPS) {
      throw Refusal.tooLarge(
          "A word may have " + MAX_WORD_LENGTH + " letters and " + MAX_CLIPS + " recordings.");
    }
    try (Material clips = new Material(workstation.uploads())) {
      for (UploadedFile file : audio) {
        clips.addReading(word, file, workstation.clock().instant());
      }
      List<Path> files = clips.recordings().stream().map(Recording::audio).toList();
      try {
        context.json(edits.teach(owner(user), word, files));
      } catch (InputException problem) {
        throw Refusal.unusable(problem, files.toArray(Path[]::new));
      }
    }
  }

  private void showSentences(Context context, User user) throws IOException {
    Path file = workstation.languages().pack(owner(user).language()).resolve("enrolment.txt");
    List<Sections.Line> lines =
        Files.exists(file)
            ? Sections.read(new TextFile(file, UTF_8)).lines("sentences")
            : List.of();
    context.json(Map.of("sentences", lines.stream().map(Sections.Line::text).toList()));
  }

  private void enrol(Context context, User user) throws IOException {
    requireForm(context);
    List<String> texts = context.formParams("text");
    List<UploadedFile> audio = context.uploadedFiles("audio");
    if (texts.isEmpty()
        || texts.size() != audio.size()
        || texts.stream().anyMatch(String::isBlank)) {
      throw Refusal.invalid("Send a form with one \"text\" for each \"audio\" file.");
    }
    if (texts.size() > MAX_READINGS
        || texts.stream().anyMatch(text -> text.length() > MAX_SENTENCE_LENGTH)) {
      throw Refusal.tooLarge(
          "An enrolment may have "
              + MAX_READINGS
              + " texts of "
              + MAX_SENTENCE_LENGTH
              + " characters.");
    }
    Material readings = new Material(workstation.uploads());
    try {
      for (int i = 0; i < texts.size(); i++) {
        readings.addReading(texts.get(i), audio.get(i), workstation.clock().instant());
      }
      tutor.enrol(owner(user), readings);
    } catch (IOException | RuntimeException e) {
      readings.close();
      throw e;
    }
  }

  private void deleteAudio(Context context, User user) throws IOException {
    StoredReport report = workstation.reports().get(user, context.pathParam("id"));
    tutor.callOff(user);
    retention.delete(user, report);
  }

  private void deleteAllAudio(Context context, User user) throws IOException {
    tutor.callOff(user);
    retention.deleteAll(user);
  }

  private static void requireForm(Context context) {
    if (!context.isMultipartFormData()) {
      throw Refusal.invalid("Send a multipart form, as curl --form does.");
    }
  }

  private Profiles.Owner owner(User user) {
    return new Profiles.Owner(user.id(), workstation.speakers().settings(user).language());
  }

  private static Routes.Action answering(int status, Routes.Action action) {
    return (context, user) -> {
      action.answer(context, user);
      context.status(status);
    };
  }
}
