package org.dikte.server.routes;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import javax.sound.sampled.AudioInputStream;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.audio.Phrase;
import org.dikte.server.audio.Take;
import org.dikte.server.audio.Takes;
import org.dikte.server.audio.UploadedTakes;
import org.dikte.server.audio.Wav;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Routes;
import org.dikte.server.http.Uploads;

/** Uploading, listing and playing the recordings of a report. */
public record TakeRoutes(Workstation workstation) implements Feature {

  record Listed(
      String id, Instant createdAt, long millis, boolean hasAudio, List<JsonNode> phrases) {}

  @Override
  public void addTo(Routes routes) {
    routes.upload("/api/reports/{id}/takes", this::upload);
    routes.get("/api/reports/{id}/takes", this::list);
    routes.get("/api/reports/{id}/takes/{take}/audio", this::play);
  }

  private void upload(Context context, User user) throws IOException {
    StoredReport report = workstation.reports().editable(user, context.pathParam("id"));
    Uploads uploads = workstation.uploads();
    UploadedTakes takes =
        new UploadedTakes(workstation.takes(), workstation.speakers(), workstation.proofreaders());
    Phrase phrase =
        workstation
            .uploadedAudio()
            .inTurn(
                () -> uploads.saveBody(context, uploads.maxBytes()),
                file -> takes.add(user, report, file));
    context.status(201).json(phrase);
  }

  private void list(Context context, User user) {
    StoredReport report = workstation.reports().get(user, context.pathParam("id"));
    context.json(workstation.takes().of(report).stream().map(this::listed).toList());
  }

  private Listed listed(Take take) {
    Takes takes = workstation.takes();
    return new Listed(
        take.name(),
        take.createdAt(),
        takes.millis(take),
        takes.hasAudio(take),
        takes.phrases(take));
  }

  private void play(Context context, User user) throws IOException {
    Take take = workstation.takes().get(user, context.pathParam("id"), context.pathParam("take"));
    Query query = new Query(context);
    long from = take.samples(query.number("start").orElse(0));
    long to = take.samples(query.number("end").orElse(Integer.MAX_VALUE));
    AudioInputStream audio = workstation.takes().stream(take, from, to);
    context.contentType("audio/wav");
    context.res().setContentLengthLong(Wav.bytes(audio));
    Wav.write(audio, context.outputStream());
  }
}
