package org.dikte.server.audio;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.sound.sampled.AudioInputStream;
import org.apache.commons.io.FileUtils;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Reports;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;
import org.dikte.server.store.Database;
import org.dikte.server.store.PrivateFiles;

/** The takes of each report: their audio as plain files, and their phrases in the database. */
public final class Takes {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9-]{8,64}");
  static final int MIN_RATE = 8000;
  private static final int MAX_RATE = 96_000;

  private final Database database;
  private final Reports reports;
  private final Path folder;
  private final Clock clock;

  public Takes(Database database, Reports reports, Path folder, Clock clock) {
    this.database = database;
    this.reports = reports;
    this.folder = folder;
    this.clock = clock;
  }

  /** Begins a take of a report that is not final, or resumes the one of that name. */
  public Take open(User user, String reportId, String name, int sampleRate) throws IOException {
    reports.requireEditable(user, reportId);
    if (!NAME.matcher(name).matches()) {
      throw Refusal.invalid("A take's name is 8 to 64 letters, digits or hyphens.");
    }
    if (sampleRate < MIN_RATE || sampleRate > MAX_RATE) {
      throw Refusal.invalid("A sample rate is from " + MIN_RATE + " to " + MAX_RATE + " Hz.");
    }
    database.update(
        """
        INSERT INTO takes (report_id, name, sample_rate, created_at) VALUES (?, ?, ?, ?)
        ON CONFLICT DO NOTHING""",
        reportId,
        name,
        sampleRate,
        clock.instant());
    Take take = get(user, reportId, name);
    if (take.sampleRate() != sampleRate) {
      throw Refusal.invalid("This take was begun at " + take.sampleRate() + " Hz.");
    }
    if (!hasAudio(take)) {
      if (!phrases(take).isEmpty()) {
        throw deleted();
      }
      PrivateFiles.createFile(file(take));
    }
    return take;
  }

  public Take get(User user, String reportId, String name) {
    String sql =
        """
        SELECT takes.* FROM takes JOIN reports ON reports.id = report_id
        WHERE user_id = ? AND report_id = ? AND name = ?""";
    return database
        .first(sql, Takes::readRow, user.id(), reportId, name)
        .orElseThrow(Refusal::notFound);
  }

  /** A report's takes, oldest first. */
  public List<Take> of(StoredReport report) {
    return of(report.id());
  }

  private List<Take> of(String reportId) {
    return database.list(
        "SELECT * FROM takes WHERE report_id = ? ORDER BY id", Takes::readRow, reportId);
  }

  /** Writes samples from a place on, which may not lie beyond the end. See {@link #sync}. */
  public void append(Take take, long firstSample, byte[] samples) throws IOException {
    long start = firstSample * Take.SAMPLE_BYTES;
    if (start + samples.length > take.samples(Long.MAX_VALUE) * Take.SAMPLE_BYTES) {
      throw Refusal.tooLarge("A take may last up to " + Take.MAX_LENGTH.toMinutes() + " minutes.");
    }
    try (FileChannel audio = channel(take, StandardOpenOption.WRITE)) {
      if (start < 0 || start > audio.size()) {
        throw Refusal.invalid("Audio was left out before sample " + firstSample + ".");
      }
      ByteBuffer bytes = ByteBuffer.wrap(samples);
      while (bytes.hasRemaining()) {
        audio.write(bytes, start + bytes.position());
      }
    }
  }

  /** Waits until all that was appended is on disk, and returns how many samples that is. */
  public long sync(Take take) throws IOException {
    try (FileChannel audio = channel(take, StandardOpenOption.WRITE)) {
      long samples = audio.size() / Take.SAMPLE_BYTES;
      audio.force(false);
      return samples;
    }
  }

  /** How many samples were appended; none once the audio is deleted. */
  public long samples(Take take) {
    return file(take).toFile().length() / Take.SAMPLE_BYTES;
  }

  public boolean hasAudio(Take take) {
    return Files.exists(file(take));
  }

  public long millis(Take take) {
    return take.millis(samples(take));
  }

  /** Whether no audio of a report has been deleted. */
  public boolean hasAllAudio(String reportId) {
    return of(reportId).stream().allMatch(this::hasAudio);
  }

  /** The samples from one up to another, as far as there are any. */
  public byte[] read(Take take, long fromSample, long toSample) throws IOException {
    try (AudioInputStream audio = stream(take, fromSample, toSample)) {
      return audio.readAllBytes();
    }
  }

  /** The same, as a stream. */
  public AudioInputStream stream(Take take, long fromSample, long toSample) throws IOException {
    FileChannel audio = channel(take, StandardOpenOption.READ);
    long count = Math.max(0, Math.min(toSample, audio.size() / Take.SAMPLE_BYTES) - fromSample);
    audio.position(fromSample * Take.SAMPLE_BYTES);
    return new AudioInputStream(
        Channels.newInputStream(audio), Wav.format(take.sampleRate()), count);
  }

  /** Keeps what was recognised, as JSON, after the phrases that the take has. Returns its id. */
  public long addPhrase(Take take, Object phrase) {
    return database.insert(
        "INSERT INTO phrases (take_id, phrase) VALUES (?, ?)", take.id(), Json.write(phrase));
  }

  public void replacePhrase(Take take, long id, Object phrase) {
    database.update(
        "UPDATE phrases SET phrase = ? WHERE id = ? AND take_id = ?",
        Json.write(phrase),
        id,
        take.id());
  }

  public List<JsonNode> phrases(Take take) {
    return database.list(
        "SELECT phrase FROM phrases WHERE take_id = ? ORDER BY id",
        row -> Json.parse(row.getString(1), JsonNode.class),
        take.id());
  }

  /** Deletes a take with its phrases. */
  void delete(Take take) throws IOException {
    Files.deleteIfExists(file(take));
    database.update("DELETE FROM takes WHERE id = ?", take.id());
  }

  /** Deletes the audio of a report, which need not exist any more. Its phrases stay. */
  public void deleteAudio(StoredReport report) throws IOException {
    FileUtils.deleteDirectory(folder.resolve(report.id()).toFile());
  }

  public void deleteAudio(User user) throws IOException {
    String sql =
        "SELECT DISTINCT report_id FROM takes JOIN reports ON reports.id = report_id WHERE user_id = ?";
    for (String reportId : database.list(sql, row -> row.getString(1), user.id())) {
      FileUtils.deleteDirectory(folder.resolve(reportId).toFile());
    }
  }

  /** Deletes the audio of the takes that were begun before a time, and any that has no take. */
  public void deleteAudioBefore(Instant time) throws IOException {
    List<Path> paths = PrivateFiles.below(folder);
    Collections.reverse(paths);
    for (Path path : paths) {
      String name = path.getFileName().toString();
      String sql = "SELECT count(*) FROM takes WHERE id = ? AND created_at >= ?";
      if (name.endsWith(".pcm") && database.number(sql, name.replace(".pcm", ""), time) == 0) {
        Files.deleteIfExists(path);
        Objects.requireNonNull(path.getParent()).toFile().delete(); // Only if it is now empty.
      }
    }
  }

  private FileChannel channel(Take take, StandardOpenOption mode) throws IOException {
    try {
      return FileChannel.open(file(take), mode);
    } catch (NoSuchFileException e) {
      throw deleted();
    }
  }

  private static Refusal deleted() {
    return new Refusal(410, "audio-deleted", "The audio of this take was deleted.");
  }

  private Path file(Take take) {
    return folder.resolve(take.reportId()).resolve(take.id() + ".pcm");
  }

  private static Take readRow(ResultSet row) throws SQLException {
    return new Take(
        row.getLong("id"),
        row.getString("report_id"),
        row.getString("name"),
        row.getInt("sample_rate"),
        Database.instant(row, "created_at"));
  }
}
