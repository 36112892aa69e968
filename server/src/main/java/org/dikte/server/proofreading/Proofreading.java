package org.dikte.server.proofreading;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Document;
import org.dikte.server.drafting.Exam;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Json;
import org.dikte.server.http.Routes;
import org.jspecify.annotations.Nullable;

/** The routes that read a text and keep nothing of it. */
public final class Proofreading implements Feature {
  private final Workstation workstation;

  record Asked(@Nullable String text, @Nullable String language, @Nullable Exam exam) {}

  private record Question(String text, String language, Exam exam) {}

  public Proofreading(Workstation workstation) {
    this.workstation = workstation;
  }

  @Override
  public void addTo(Routes routes) {
    routes.post("/api/check", this::check);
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

  private Question read(Context context, User user) throws IOException {
    Asked asked = Json.read(context, Asked.class);
    return new Question(
        Document.requireShort(Json.required(asked.text(), "text")),
        Objects.requireNonNullElseGet(
            asked.language(), () -> workstation.speakers().settings(user).language()),
        Objects.requireNonNullElse(asked.exam(), Exam.UNKNOWN));
  }
}
