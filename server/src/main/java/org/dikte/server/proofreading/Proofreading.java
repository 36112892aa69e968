package org.dikte.server.proofreading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
import org.dikte.corpora.io.InputException;
import org.dikte.recognizer.ModelFolder;
import org.dikte.reports.correction.Correction;
import org.dikte.reports.correction.CorrectionJson;
import org.dikte.reports.correction.Corrector;
import org.dikte.reports.flags.Flag;
import org.dikte.reports.flags.FlagJson;
import org.dikte.reports.flags.Flagger;
import org.dikte.reports.proofreading.Study;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Document;
import org.dikte.server.drafting.Exam;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Routes;
import org.dikte.server.http.Turnstile;
import org.dikte.server.speakers.PerLanguage;
import org.jspecify.annotations.Nullable;

/** The routes that read a text and keep nothing of it. */
public final class Proofreading implements Feature {
  private static final String JSON = "application/json";
  private static final int MAX_UNDER_WAY = 32;

  private final Workstation workstation;
  private final PerLanguage<Optional<Flagger>> flaggers;
  private final PerLanguage<Optional<Corrector>> correctors;

  /** One text is searched at a time, which leaves the other cores to dictation. */
  private final Turnstile turnstile = new Turnstile(MAX_UNDER_WAY, "too-many-requests", "texts");

  record Asked(@Nullable String text, @Nullable String language, @Nullable Exam exam) {}

  private record Question(String text, String language, Exam exam) {}

  public Proofreading(Workstation workstation) {
    this.workstation = workstation;
    this.flaggers = new PerLanguage<>(code -> ifTrained(Flagger::of, code));
    this.correctors = new PerLanguage<>(code -> ifTrained(Corrector::of, code));
  }

  @Override
  public void addTo(Routes routes) {
    routes.post("/api/check", this::check);
    routes.post("/api/flag", this::flag);
    routes.post("/api/correct", this::correct);
  }

  private void check(Context context, User user) throws IOException {
    Question question = read(context, user);
    context.json(
        Map.of(
            "findings",
            workstation
                .findings()
                .of(user, question.language(), question.exam(), question.text())));
  }

  private void flag(Context context, User user) throws IOException {
    Question question = read(context, user);
    Flagger flagger = flaggers.of(question.language()).orElseThrow(Proofreading::untrained);
    List<Flag> flags = turnstile.pass(() -> flagger.flag(question.text()));
    context.contentType(JSON).result(FlagJson.of("", question.text(), flags).getBytes(UTF_8));
  }

  private void correct(Context context, User user) throws IOException {
    Question question = read(context, user);
    Corrector corrector = correctors.of(question.language()).orElseThrow(Proofreading::untrained);
    Study study = new Study(question.exam().context(), "", List.of());
    Correction correction = turnstile.pass(() -> corrector.correct(question.text(), study));
    context.contentType(JSON).result(CorrectionJson.of("", correction).getBytes(UTF_8));
  }

  /** A pack need not come with weights. The log says so once. */
  private <T> Optional<T> ifTrained(IOFunction<ModelFolder, T> reader, String language)
      throws IOException {
    try {
      return Optional.of(reader.apply(workstation.languages().folder(language)));
    } catch (InputException e) {
      workstation.log().accept(InputException.describe(e));
      return Optional.empty();
    }
  }

  private static Refusal untrained() {
    return new Refusal(
        422, "not-available", "Flags and correction are not trained for this language.");
  }

  private Question read(Context context, User user) throws IOException {
    Asked asked = Json.read(context, Asked.class);
    return new Question(
        Document.requireShort(Json.required(asked.text(), "text")),
        Objects.requireNonNullElseGet(
            asked.language(), () -> workstation.speakers().settings(user).language()),
        Objects.requireNonNullElse(asked.exam(), Exam.UNKNOWN));
  }
}
