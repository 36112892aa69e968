package org.dikte.server.routes;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.Map;
import org.dikte.server.Workstation;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Routes;

/** What monitors ask for. Neither answer names a user, a patient or a report. */
public record HealthRoutes(Workstation workstation) implements Feature {
  @Override
  public void addTo(Routes routes) {
    PrometheusMeterRegistry metrics = workstation.metrics();
    new JvmMemoryMetrics().bindTo(metrics);
    new UptimeMetrics().bindTo(metrics);
    Gauge.builder("dikte.disk.free", () -> workstation.options().data().toFile().getUsableSpace())
        .baseUnit("bytes")
        .register(metrics);
    workstation
        .signing()
        .onSigned(
            (user, report) ->
                metrics.counter("dikte.signings", "status", report.status().id()).increment());
    routes.open(HandlerType.GET, "/health", this::health);
    routes.get(
        "/metrics",
        (context, user) ->
            context
                .contentType("text/plain; version=0.0.4; charset=utf-8")
                .result(metrics.scrape()));
  }

  /** Fails if the database does not answer. */
  private void health(Context context) {
    workstation.database().number("SELECT count(*) FROM users");
    context.json(Map.of("status", "ok"));
  }
}
