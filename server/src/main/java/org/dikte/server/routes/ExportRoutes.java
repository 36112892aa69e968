package org.dikte.server.routes;

import io.javalin.http.Context;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.dikte.reports.export.ExportFormat;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Routes;

/** A report as a file. No file is given out unless the audit trail has it. */
public record ExportRoutes(Workstation workstation) implements Feature {
  @Override
  public void addTo(Routes routes) {
    routes.get("/api/reports/{id}/export/{format}", this::export);
  }

  private void export(Context context, User user) {
    StoredReport report = workstation.reports().get(user, context.pathParam("id"));
    String formatName = context.pathParam("format");
    ExportFormat format = format(formatName);
    byte[] file;
    try {
      file = format.write(workstation.exports().document(user, report));
    } catch (IllegalArgumentException e) {
      throw new Refusal(422, "cannot-export", Objects.requireNonNull(e.getMessage()));
    }
    workstation
        .audit()
        .record(user, "export", report.id(), formatName + " at revision " + report.revision());
    String accession = report.exam().accession().replaceAll("[^A-Za-z0-9-]", "_");
    String name =
        "report-" + (accession.isEmpty() ? report.id() : accession) + "." + format.extension();
    context.header("Content-Disposition", "attachment; filename=\"" + name + "\"");
    context.contentType(format.mediaType()).result(file);
  }

  private static ExportFormat format(String name) {
    return Arrays.stream(ExportFormat.values())
        .filter(format -> format.name().toLowerCase(Locale.ROOT).equals(name))
        .findFirst()
        .orElseThrow(() -> Refusal.invalid("A format is text, pdf, hl7 or fhir."));
  }
}
