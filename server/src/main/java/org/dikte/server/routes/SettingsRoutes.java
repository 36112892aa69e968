package org.dikte.server.routes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.dikte.server.Workstation;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Json;
import org.dikte.server.http.Routes;
import org.dikte.server.speakers.Speakers;

/** A user's settings. */
public record SettingsRoutes(Workstation workstation) implements Feature {
  @Override
  public void addTo(Routes routes) {
    Speakers speakers = workstation.speakers();
    routes.get("/api/settings", (context, user) -> context.json(speakers.settings(user)));
    routes.put(
        "/api/settings",
        (context, user) ->
            context.json(speakers.change(user, Json.read(context, ObjectNode.class))));
  }
}
