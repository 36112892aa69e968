package org.dikte.server.learning;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.dikte.learning.profile.Learned;
import org.dikte.lexicon.variants.Variant;
import org.dikte.server.http.Json;
import org.dikte.server.speakers.Profiles;
import org.dikte.server.store.Database;

/** What was done to each profile, for its user to read. */
record History(Database database, Clock clock) {
  private static final int SHOWN = 50;

  /**
   * One run or edit.
   *
   * @param seconds of audio
   * @param words those whose pronunciations were added or removed
   */
  record Run(Instant at, String outcome, int recordings, long seconds, List<String> words) {}

  void addEdit(Profiles.Owner owner, String outcome, List<String> words) {
    add(owner, new Run(clock.instant(), outcome, 0, 0, words));
  }

  void addFailure(Profiles.Owner owner, int recordings) {
    add(owner, new Run(clock.instant(), "failed", recordings, 0, List.of()));
  }

  void addRun(Profiles.Owner owner, Learned learned, List<Variant> spellings) {
    String outcome =
        switch (learned.verdict()) {
          case UPDATED -> "learned";
          case KEPT_OLD -> "kept-old";
          case NOTHING_NEW -> learned.failed() > 0 ? "failed" : "nothing-new";
        };
    Stream<String> varied =
        Stream.concat(learned.variants().stream(), spellings.stream()).map(Variant::word);
    List<String> words = Stream.concat(learned.newWords().stream(), varied).distinct().toList();
    add(
        owner,
        new Run(
            clock.instant(), outcome, learned.recordings(), learned.audio().toSeconds(), words));
  }

  List<Run> latest(Profiles.Owner owner) {
    return database.list(
        "SELECT * FROM learning_runs WHERE user_id = ? AND language = ? ORDER BY id DESC LIMIT ?",
        row ->
            new Run(
                Database.instant(row, "at"),
                row.getString("outcome"),
                row.getInt("recordings"),
                row.getLong("seconds"),
                List.of(Json.parse(row.getString("words"), String[].class))),
        owner.userId(),
        owner.language(),
        SHOWN);
  }

  void clear(Profiles.Owner owner) {
    String sql = "DELETE FROM learning_runs WHERE user_id = ? AND language = ?";
    database.update(sql, owner.userId(), owner.language());
  }

  private void add(Profiles.Owner owner, Run run) {
    database.update(
        "INSERT INTO learning_runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        owner.userId(),
        owner.language(),
        run.at(),
        run.outcome(),
        run.recordings(),
        run.seconds(),
        Json.write(run.words()));
  }
}
