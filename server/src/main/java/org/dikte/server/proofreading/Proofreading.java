package org.dikte.server.proofreading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.dikte.reports.Report;
import org.dikte.reports.Reporter;
import org.dikte.reports.correction.Correction;
import org.dikte.reports.correction.CorrectionJson;
import org.dikte.reports.correction.Corrector;
import org.dikte.reports.flags.Flag;
import org.dikte.reports.flags.FlagJson;
import org.dikte.reports.flags.Flagger;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Study;
import org.dikte.reports.proofreading.pairs.PairFile;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Document;
import org.dikte.server.drafting.Exam;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Routes;
import org.dikte.server.http.Turnstile;
import org.jspecify.annotations.Nullable;

/** The routes that read a text and keep nothing of it. */
public final class Proofreading implements Feature {
  private static final String JSON = "application/json";
  private static final int MAX_UNDER_WAY = 32;

  private final Workstation workstation;

  /** One text is searched at a time, which leaves the other cores to dictation. */
  private final Turnstile turnstile = new Turnstile(MAX_UNDER_WAY, "too-many-requests", "texts");

  record Asked(
      @Nullable String text,
      @Nullable String language,
      @Nullable Exam exam,
      @Nullable String prior,
      @Nullable List<String> findings) {}

  private record Question(String text, String language, Exam exam, Study study) {}

  public Proofreading(Workstation workstation) {
    this.workstation = workstation;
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

  /** Takes a text, or the words of a result with their times and confidences. */
  private void flag(Context context, User user) throws IOException {
    ObjectNode body = Json.read(context, ObjectNode.class);
    if (body.has("words")) {
      flagHeard(context, language(body.path("language").textValue(), user), body);
      return;
    }
    Question question = question(Json.convert(body, Asked.class), user);
    Flagger flagger = flagger(question.language());
    answer(context, question.text(), turnstile.pass(() -> flagger.flag(question.text())));
  }

  private void flagHeard(Context context, String language, ObjectNode result) throws IOException {
    Flagger flagger = flagger(language);
    Pair heard = PairFile.parse(result.toString());
    Document.requireShort(heard.transcript().text());
    Optional<Report> report = heard.report(new Reporter(workstation.languages().model(language)));
    String text = Document.requireShort(report.map(Report::text).orElse(heard.asr()));
    answer(
        context,
        text,
        turnstile.pass(() -> report.map(flagger::flag).orElseGet(() -> flagger.flag(text))));
  }

  private Flagger flagger(String language) {
    return workstation.proofreaders().flagger(language).orElseThrow(Proofreading::untrained);
  }

  private static void answer(Context context, String text, List<Flag> flags) {
    context.contentType(JSON).result(FlagJson.of("", text, flags).getBytes(UTF_8));
  }

  private void correct(Context context, User user) throws IOException {
    Question question = read(context, user);
    Corrector corrector =
        workstation
            .proofreaders()
            .corrector(question.language())
            .orElseThrow(Proofreading::untrained);

    Correction correction =
        turnstile.pass(() -> corrector.correct(question.text(), question.study()));
    context.contentType(JSON).result(CorrectionJson.of("", correction).getBytes(UTF_8));
  }

  private static Refusal untrained() {
    return new Refusal(
        422, "not-available", "Flags and correction are not trained for this language.");
  }

  private Question read(Context context, User user) throws IOException {
    return question(Json.read(context, Asked.class), user);
  }

  private String language(@Nullable String named, User user) {
    return named == null ? workstation.speakers().settings(user).language() : named;
  }

  private Question question(Asked asked, User user) {
    Exam exam = Objects.requireNonNullElse(asked.exam(), Exam.UNKNOWN);
    String prior = Document.requireShort(Objects.requireNonNullElse(asked.prior(), ""));
    List<String> findings = Objects.requireNonNullElse(asked.findings(), List.of());
    findings.forEach(finding -> Json.required(finding, "findings"));
    Document.requireShort(String.join(" ", findings));
    return new Question(
        Document.requireShort(Json.required(asked.text(), "text")),
        language(asked.language(), user),
        exam,
        new Study(exam.context(), prior, findings));
  }
}
