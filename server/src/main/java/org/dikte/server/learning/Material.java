package org.dikte.server.learning;

import io.javalin.http.UploadedFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.dikte.corpora.manifest.Recording;
import org.dikte.server.audio.Take;
import org.dikte.server.audio.Takes;
import org.dikte.server.audio.UploadedAudio;
import org.dikte.server.audio.Wav;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.http.Uploads;

/** The recordings of one run, as temporary files that closing deletes. */
final class Material implements Closeable {
  private static final String ENROLMENT = "enrolment-";
  private static final Duration MAX_READING = Duration.ofMinutes(1);

  private final Uploads scratch;
  private final List<Uploads.Upload> files = new ArrayList<>();
  private final List<Recording> recordings = new ArrayList<>();

  Material(Uploads scratch) {
    this.scratch = scratch;
  }

  /** When a recording of this id was read aloud, if it is of an enrolment and not of a report. */
  static Optional<Instant> enrolledAt(String id) {
    return Optional.ofNullable(StringUtils.substringBetween(id, ENROLMENT, "-"))
        .map(seconds -> Instant.ofEpochSecond(Long.parseLong(seconds)));
  }

  List<Recording> recordings() {
    return recordings;
  }

  /** Adds a sentence that was read aloud. A file that is not audio is refused at once. */
  void addReading(String text, UploadedFile audio, Instant time) throws IOException {
    Path file;
    try (InputStream content = audio.content()) {
      file = keep(scratch.save(content));
    }
    UploadedAudio.requireAtMost(MAX_READING, file);
    String id = ENROLMENT + time.getEpochSecond() + "-" + (recordings.size() + 1);
    recordings.add(new Recording(id, file, "", text, Map.of()));
  }

  /** Adds a report as one recording: its takes in the order of the text, if it has audio. */
  void addReport(StoredReport report, Takes takes) throws IOException {
    List<Take> spoken = spoken(report, takes);
    if (spoken.isEmpty()) {
      return;
    }
    Path file = keep(scratch.empty());
    try (Uploads.Upload joined = scratch.empty()) {
      try (OutputStream out = Files.newOutputStream(joined.path())) {
        for (Take take : spoken) {
          try (InputStream audio = takes.stream(take, 0, Long.MAX_VALUE)) {
            audio.transferTo(out);
          }
        }
      }
      Wav.convert(joined.path(), spoken.get(0).sampleRate(), file);
    }
    recordings.add(new Recording(report.id(), file, "", report.document().text(), Map.of()));
  }

  /**
   * Leaves out the takes that no word of the text is left of, unless the document ties none to its
   * words. The others must have the rate of the longest, and fit into the length of one take.
   */
  private static List<Take> spoken(StoredReport report, Takes takes) {
    List<String> cited = report.document().takes();
    List<Take> usable =
        takes.of(report).stream()
            .filter(
                take -> takes.samples(take) > 0 && (cited.isEmpty() || cited.contains(take.name())))
            .sorted(Comparator.comparingInt(take -> cited.indexOf(take.name())))
            .toList();
    int rate =
        usable.stream()
            .max(Comparator.comparingLong(takes::millis))
            .map(Take::sampleRate)
            .orElse(0);
    List<Take> spoken = new ArrayList<>();
    long millis = 0;
    for (Take take : usable) {
      if (take.sampleRate() == rate && millis + takes.millis(take) <= Take.MAX_LENGTH.toMillis()) {
        spoken.add(take);
        millis += takes.millis(take);
      }
    }
    return spoken;
  }

  private Path keep(Uploads.Upload file) {
    files.add(file);
    return file.path();
  }

  @Override
  public void close() throws IOException {
    for (Uploads.Upload file : files) {
      file.close();
    }
  }
}
