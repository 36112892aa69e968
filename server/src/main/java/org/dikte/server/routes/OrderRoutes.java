package org.dikte.server.routes;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.Objects;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Exam;
import org.dikte.server.drafting.Orders;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Routes;
import org.jspecify.annotations.Nullable;

/** The worklist, and opening a report by its accession number. */
public record OrderRoutes(Workstation workstation) implements Feature {
  record Link(@Nullable String accession, @Nullable String patientId) {}

  @Override
  public void addTo(Routes routes) {
    Orders orders = workstation.orders();
    routes.get(
        "/api/orders",
        (context, user) -> context.json(orders.waiting(new Query(context).search())));
    routes.post("/api/orders", this::put);
    routes.get(
        "/api/orders/{accession}",
        (context, user) ->
            context.json(
                orders.find(context.pathParam("accession")).orElseThrow(Refusal::notFound)));
    routes.delete("/api/orders/{accession}", this::cancel);
    routes.post("/api/open", this::open);
  }

  private void put(Context context, User user) throws IOException {
    Exam exam = Json.read(context, Exam.class);
    context.json(
        workstation
            .database()
            .transaction(
                () -> {
                  workstation.audit().record(user, "order-sent", "", exam.accession());
                  return workstation.orders().put(exam);
                }));
  }

  private void cancel(Context context, User user) {
    String accession = context.pathParam("accession");
    workstation
        .database()
        .atomically(
            () -> {
              if (!workstation.orders().cancel(accession)) {
                throw Refusal.notFound();
              }
              workstation.audit().record(user, "order-cancelled", "", accession);
            });
    context.status(204);
  }

  private void open(Context context, User user) throws IOException {
    Link link = Json.read(context, Link.class);
    String accession = Json.required(link.accession(), "accession");
    String patientId = Objects.requireNonNullElse(link.patientId(), "");
    String language = workstation.speakers().settings(user).language();
    context.json(workstation.orders().open(user, accession, patientId, language));
  }
}
