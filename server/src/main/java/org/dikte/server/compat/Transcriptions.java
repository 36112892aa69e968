package org.dikte.server.compat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Word;
import org.dikte.reports.Report;
import org.dikte.reports.Subtitles;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.audio.UploadedAudio;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Routes;
import org.dikte.server.http.Uploads;
import org.dikte.server.speakers.Speaker;

/** OpenAI's transcription route, with the profile and the style of the token's user. */
public record Transcriptions(Workstation workstation) implements Feature {
  private static final String MODEL = "dikte";
  private static final int MAX_PROMPT = 10_000;
  private static final List<String> FORMATS = List.of("json", "text", "verbose_json", "srt", "vtt");
  private static final String GRANULARITIES = "timestamp_granularities[]";

  private record Heard(Report report, double seconds) {}

  @Override
  public void addTo(Routes routes) {
    routes.refuseAs("/v1/*", Transcriptions::error);
    routes.upload("/v1/audio/transcriptions", this::transcribe);
    routes.get("/v1/models", (context, user) -> context.json(models()));
  }

  private void transcribe(Context context, User user) throws IOException {
    UploadedFile file = context.isMultipartFormData() ? context.uploadedFile("file") : null;
    if (file == null) {
      throw invalid("file", "Send the audio as \"file\" in a multipart form.");
    }
    String format = parameter(context, "response_format", "json");
    if (!FORMATS.contains(format)) {
      throw invalid("response_format", "response_format must be one of " + FORMATS + ".");
    }
    List<String> granularities = context.formParams(GRANULARITIES);
    if (!List.of("word", "segment").containsAll(granularities)) {
      throw invalid("timestamp_granularities", "A granularity is word or segment.");
    }
    boolean stream = Boolean.parseBoolean(context.formParam("stream"));
    if (stream && !List.of("json", "text").contains(format)) {
      throw invalid("stream", "Only json and text can be streamed.");
    }
    Speaker speaker = workstation.speakers().of(user, language(context, user));
    Options options = Options.DEFAULT.withContext(prompt(context));
    Heard heard =
        workstation.uploadedAudio().inTurn(() -> save(file), path -> hear(speaker, path, options));
    Report report = heard.report();
    // The protocol has no place for these, and most of its formats could not be given one.
    report
        .transcript()
        .warnings()
        .forEach(warning -> context.res().addHeader("Dikte-Warning", warning));
    switch (stream ? "events" : format) {
      case "events" -> send(context, "text/event-stream", events(report.text()));
      case "text" -> send(context, "text/plain", report.text() + "\n");
      case "srt" -> send(context, "application/x-subrip", Subtitles.srt(report));
      case "vtt" -> send(context, "text/vtt", Subtitles.vtt(report));
      case "verbose_json" ->
          context.json(
              VerboseJson.of(report, speaker.model().language(), heard.seconds(), granularities));
      default -> context.json(Map.of("text", report.text()));
    }
  }

  private Uploads.Upload save(UploadedFile file) throws IOException {
    try (InputStream content = file.content()) {
      return workstation.uploads().save(content);
    }
  }

  private static Heard hear(Speaker speaker, Path file, Options options) throws IOException {
    Report report = speaker.write(UploadedAudio.transcribe(speaker.model(), file, options));
    long lastMillis =
        report.transcript().words().stream().mapToLong(Word::endMillis).max().orElse(0);
    try (AudioReader audio = AudioReader.open(file, speaker.model().sampleRate())) {
      return new Heard(report, audio.durationSeconds().orElse(lastMillis / 1000.0));
    }
  }

  /** Clients send "en", and some "en-US". */
  private String language(Context context, User user) {
    String tag = parameter(context, "language", workstation.speakers().settings(user).language());
    String code = Locale.forLanguageTag(tag.replace('_', '-')).getLanguage();
    List<String> offered = workstation.languages().codes();
    if (!offered.contains(code)) {
      throw invalid("language", "language must be one of " + offered + ".");
    }
    return code;
  }

  private static String prompt(Context context) {
    String prompt = parameter(context, "prompt", "");
    if (prompt.length() > MAX_PROMPT) {
      throw invalid("prompt", "A prompt may have up to " + MAX_PROMPT + " characters.");
    }
    return prompt;
  }

  private static String parameter(Context context, String name, String otherwise) {
    String value = Objects.requireNonNullElse(context.formParam(name), "");
    return value.isBlank() ? otherwise : value;
  }

  private static String events(String text) {
    String delta = Json.write(Map.of("type", "transcript.text.delta", "delta", text));
    String done = Json.write(Map.of("type", "transcript.text.done", "text", text));
    return "data: " + delta + "\n\ndata: " + done + "\n\n";
  }

  private static void send(Context context, String type, String text) {
    context.contentType(type + "; charset=utf-8").result(text.getBytes(UTF_8));
  }

  private static Object models() {
    Object model = Map.of("id", MODEL, "object", "model", "created", 0, "owned_by", MODEL);
    return Map.of("object", "list", "data", List.of(model));
  }

  private static Refusal invalid(String parameter, String message) {
    return Refusal.invalid(message).with("param", parameter);
  }

  private static Object error(int status, Map<String, Object> body) {
    ObjectNode answer = Json.MAPPER.createObjectNode();
    answer
        .putObject("error")
        .putPOJO("message", body.get("message"))
        .put("type", status >= 500 ? "server_error" : "invalid_request_error")
        .putPOJO("param", body.get("param"))
        .putPOJO("code", body.get("error"));
    return answer;
  }
}
