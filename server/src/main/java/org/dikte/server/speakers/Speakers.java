package org.dikte.server.speakers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.text.Formatter;
import org.dikte.learning.profile.Profile;
import org.dikte.recognizer.Model;
import org.dikte.server.accounts.User;
import org.dikte.server.http.Json;
import org.dikte.server.http.Log;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Uploads;
import org.dikte.server.store.Database;

/** Each user's settings, and the {@link Speaker} that they and the user's profile add up to. */
public final class Speakers {
  private static final int MAX_SETTINGS_LENGTH = 200_000;

  private final Database database;
  private final Languages languages;
  private final Profiles profiles;
  private final Uploads scratch;
  private final Log log;
  private final Map<Profiles.Owner, Made> made = InUse.map();

  /** A speaker, with the profile that it was made of. */
  private record Made(Optional<Path> profile, Speaker speaker) {}

  public Speakers(
      Database database, Languages languages, Profiles profiles, Uploads scratch, Log log) {
    this.database = database;
    this.languages = languages;
    this.profiles = profiles;
    this.scratch = scratch;
    this.log = log;
  }

  /** The user in the language of their settings. */
  public Speaker of(User user) throws IOException {
    return of(user, settings(user).language());
  }

  /** The user as they are now. Only what has changed since the last call is made again. */
  public Speaker of(User user, String language) throws IOException {
    Model shared = languages.model(language);
    Profiles.Owner owner = new Profiles.Owner(user.id(), language);
    Settings settings = settings(user);
    Optional<Path> profile = profiles.current(owner);
    Made old = made.get(owner);
    Model model;
    if (old != null && old.profile().equals(profile)) {
      model = old.speaker().model();
    } else {
      model = profile.isEmpty() ? shared : open(profile.get(), language);
    }
    Formatter formatter =
        old != null && writeAlike(old.speaker().settings(), settings)
            ? old.speaker().formatter()
            : formatter(settings, language);
    Speaker speaker = new Speaker(model, formatter, settings);
    made.put(owner, new Made(profile, speaker));
    return speaker;
  }

  public Settings settings(User user) {
    ObjectNode chosen = chosen(user);
    if (!languages.codes().contains(chosen.path("language").asText())) {
      chosen.remove("language");
    }
    return Settings.defaults(languages.codes().get(0)).with(chosen);
  }

  /** Changes the settings that an object names, or none if one of them is faulty. */
  public Settings change(User user, ObjectNode changes) throws IOException {
    Settings old = settings(user);
    Settings next = old.with(changes);
    if (Json.write(next).length() > MAX_SETTINGS_LENGTH) {
      throw Refusal.tooLarge("Settings may have up to " + MAX_SETTINGS_LENGTH + " characters.");
    }
    if (!writeAlike(old, next)) {
      formatter(next, next.language());
    }
    database.atomically(
        () ->
            database.update(
                "UPDATE users SET settings = ? WHERE id = ?",
                Json.write(chosen(user).setAll(changes)),
                user.id()));
    return settings(user);
  }

  /** Only what the user has chosen is stored, so the rest follows the server's defaults. */
  private ObjectNode chosen(User user) {
    return database
        .first(
            "SELECT settings FROM users WHERE id = ?",
            row -> Json.parse(row.getString(1), ObjectNode.class),
            user.id())
        .orElseThrow();
  }

  private Model open(Path folder, String language) throws IOException {
    Profile profile = Profile.open(folder, languages.folder(language), languages.network(language));
    if (!profile.warnings().isEmpty()) {
      log.accept(folder + " does not wholly fit the model; its next run of learning mends that");
    }
    return profile.model();
  }

  private static boolean writeAlike(Settings one, Settings other) {
    return one.language().equals(other.language())
        && one.style().equals(other.style())
        && one.replacements().equals(other.replacements());
  }

  /** Replacements and style are rules of the language that the user has chosen, and of no other. */
  private Formatter formatter(Settings settings, String language) throws IOException {
    boolean plain = settings.style().isBlank() && settings.replacements().isEmpty();
    if (plain || !language.equals(settings.language())) {
      return languages.formatter(language);
    }
    // The style comes first, so that an error names the line that the user sees.
    StringBuilder rules = new StringBuilder(settings.style()).append("\n[phrase]\n");
    settings.replacements().forEach(replacement -> rules.append(replacement.rule()).append('\n'));
    try (Uploads.Upload file = scratch.empty()) {
      Files.write(file.path(), rules.toString().getBytes(UTF_8));
      try {
        return new Formatter(languages.pack(language), new TextFile(file.path(), UTF_8));
      } catch (UncheckedIOException e) {
        if (e.getCause() instanceof InputException problem) {
          throw Refusal.unusable(problem, file.path());
        }
        throw e;
      } catch (InputException problem) {
        throw Refusal.unusable(problem, file.path());
      }
    }
  }
}
