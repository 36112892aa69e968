package org.dikte.server.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.reports.templates.Expansion;
import org.dikte.reports.templates.Field;
import org.dikte.reports.templates.Template;
import org.dikte.reports.templates.TemplateFile;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Routes;
import org.dikte.server.http.Uploads;
import org.dikte.server.speakers.Templates;
import org.jspecify.annotations.Nullable;

/** Templates and macros, and the phrases of the voice commands. */
public final class TemplateRoutes implements Feature {
  private static final int MAX_FILE_BYTES = 8 << 20;

  private final Workstation workstation;
  private final Templates templates;

  /** A client may send back what it was given, so the other properties are ignored. */
  @JsonIgnoreProperties({"id", "bundled", "text", "fields"})
  record Given(@Nullable String name, @Nullable String source) {}

  record Shown(
      String id, boolean bundled, String name, String source, String text, List<Field> fields) {}

  public TemplateRoutes(Workstation workstation) {
    this.workstation = workstation;
    this.templates = workstation.templates();
  }

  @Override
  public void addTo(Routes routes) {
    routes.get(
        "/api/templates",
        (context, user) -> context.json(shown(templates.of(user, language(context, user)))));
    routes.post("/api/templates", this::add);
    routes.post("/api/templates/preview", this::preview);
    routes.post("/api/templates/import", this::importFile);
    routes.get("/api/templates/export", this::export);
    routes.put("/api/templates/{id}", this::replace);
    routes.delete("/api/templates/{id}", this::delete);
    routes.get("/api/commands", this::listCommands);
  }

  private void add(Context context, User user) throws IOException {
    context.status(201).json(shown(templates.add(user, List.of(read(context))).get(0)));
  }

  private void preview(Context context, User user) throws IOException {
    Given given = Json.read(context, Given.class);
    String name = StringUtils.defaultIfBlank(given.name(), "template");
    context.json(Template.of(name, Json.required(given.source(), "source")).expand());
  }

  private void importFile(Context context, User user) throws IOException {
    String name = new Query(context).text("name").orElse("Imported");
    try (Uploads.Upload file = workstation.uploads().saveBody(context, MAX_FILE_BYTES)) {
      try {
        context
            .status(201)
            .json(shown(templates.add(user, TemplateFile.read(TextFile.of(file.path()), name))));
      } catch (InputException problem) {
        throw Refusal.unusable(problem, file.path());
      }
    }
  }

  private void export(Context context, User user) {
    context.header("Content-Disposition", "attachment; filename=\"templates.txt\"");
    context.contentType("text/plain; charset=utf-8").result(templates.asFile(user).getBytes(UTF_8));
  }

  private void replace(Context context, User user) throws IOException {
    context.json(shown(templates.replace(user, context.pathParam("id"), read(context))));
  }

  private void delete(Context context, User user) {
    templates.delete(user, context.pathParam("id"));
    context.status(204);
  }

  private void listCommands(Context context, User user) {
    Map<String, List<String>> phrases = new LinkedHashMap<>();
    workstation
        .languages()
        .commands(language(context, user))
        .phrases()
        .forEach((action, said) -> phrases.put(action.id(), said));
    context.json(phrases);
  }

  private String language(Context context, User user) {
    return new Query(context)
        .text("language")
        .orElseGet(() -> workstation.speakers().settings(user).language());
  }

  private static Template read(Context context) throws IOException {
    Given given = Json.read(context, Given.class);
    return Template.of(
        Json.required(given.name(), "name"), Json.required(given.source(), "source"));
  }

  private static List<Shown> shown(List<Templates.Stored> stored) {
    return stored.stream().map(TemplateRoutes::shown).toList();
  }

  private static Shown shown(Templates.Stored stored) {
    Template template = stored.template();
    Expansion expansion = template.expand();
    return new Shown(
        stored.id(),
        stored.bundled(),
        template.name(),
        template.source(),
        expansion.text(),
        expansion.fields());
  }
}
