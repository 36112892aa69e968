package org.dikte.server.routes;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Document;
import org.dikte.server.drafting.Exam;
import org.dikte.server.drafting.Reports;
import org.dikte.server.drafting.Status;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Json;
import org.dikte.server.http.Routes;
import org.jspecify.annotations.Nullable;

/** Listing, saving and signing reports. */
public record ReportRoutes(Workstation workstation) implements Feature {
  record NewReport(@Nullable Exam exam, @Nullable Document document) {}

  record Change(int revision, @Nullable Exam exam, @Nullable Document document) {}

  record Signature(int revision, @Nullable String status, @Nullable Boolean acknowledged) {}

  @Override
  public void addTo(Routes routes) {
    Reports reports = workstation.reports();
    routes.get("/api/reports", this::find);
    routes.post("/api/reports", this::create);
    routes.get(
        "/api/reports/{id}", (context, user) -> context.json(reports.get(user, id(context))));
    routes.put("/api/reports/{id}", this::save);
    routes.delete("/api/reports/{id}", this::delete);
    routes.post("/api/reports/{id}/sign", this::sign);
    routes.post(
        "/api/reports/{id}/addenda",
        (context, user) -> context.json(reports.addendum(user, id(context))));
    routes.get(
        "/api/reports/{id}/versions",
        (context, user) -> context.json(workstation.signing().versions(user, id(context))));
  }

  private void find(Context context, User user) {
    Query query = new Query(context);
    context.json(
        workstation.reports().find(user, query.text("status").map(Status::of), query.search()));
  }

  private void create(Context context, User user) throws IOException {
    NewReport given = Json.read(context, NewReport.class);
    Exam exam = Objects.requireNonNullElse(given.exam(), Exam.UNKNOWN);
    Document document = Objects.requireNonNullElse(given.document(), Document.EMPTY);
    String language = workstation.speakers().settings(user).language();
    context.status(201).json(workstation.reports().create(user, language, exam, document));
  }

  private void save(Context context, User user) throws IOException {
    Change change = Json.read(context, Change.class);
    Optional<Exam> exam = Optional.ofNullable(change.exam());
    Optional<Document> document = Optional.ofNullable(change.document());
    context.json(workstation.reports().save(user, id(context), change.revision(), exam, document));
  }

  private void delete(Context context, User user) throws IOException {
    StoredReport report = workstation.reports().get(user, id(context));
    int revision = Json.required(new Query(context).number("revision").orElse(null), "revision");
    workstation.reports().delete(user, report.id(), revision);
    workstation.takes().deleteAudio(report);
    context.status(204);
  }

  private void sign(Context context, User user) throws IOException {
    Signature given = Json.read(context, Signature.class);
    Status status = Status.of(Json.required(given.status(), "status"));
    boolean acknowledged = Boolean.TRUE.equals(given.acknowledged());
    context.json(
        workstation.signing().sign(user, id(context), given.revision(), status, acknowledged));
  }

  private static String id(Context context) {
    return context.pathParam("id");
  }
}
