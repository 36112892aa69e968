package org.dikte.server.speakers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dikte.server.http.Refusal;
import org.dikte.server.store.DataFolder;
import org.dikte.server.store.Database;
import org.dikte.server.store.PrivateFiles;

/**
 * Each user's profile for each language. A profile in use is never written to: a change is made in
 * a numbered copy, and then the database points to that. The one before is kept, to go back to.
 *
 * <p>The caller makes sure that one user's profile has one change under way at a time.
 */
public final class Profiles {
  private static final int NONE = 0;
  private static final String RECORDINGS = "recordings";

  private final Database database;
  private final DataFolder data;

  /** Whose profile, for which language. */
  public record Owner(long userId, String language) {}

  private record Pointer(int current, OptionalInt previous, int latest) {}

  public Profiles(Database database, DataFolder data) {
    this.database = database;
    this.data = data;
  }

  /** The folder in use, if anything was learned. Its name is new after each change. */
  public Optional<Path> current(Owner owner) {
    int number = pointer(owner).current();
    return number == NONE ? Optional.empty() : Optional.of(folder(owner, number));
  }

  public boolean canUndo(Owner owner) {
    return pointer(owner).previous().isPresent();
  }

  public List<Owner> owners() {
    return database.list(
        "SELECT user_id, language FROM profiles",
        row -> new Owner(row.getLong(1), row.getString(2)));
  }

  /** The folder in use and the one before it. */
  public List<Path> kept(Owner owner) {
    Pointer pointer = pointer(owner);
    return IntStream.of(pointer.current(), pointer.previous().orElse(NONE))
        .filter(number -> number != NONE)
        .mapToObj(number -> folder(owner, number))
        .toList();
  }

  /** Makes a copy to change. Call {@link #commit} to use it, and {@link #tidy} in any case. */
  public Path begin(Owner owner) throws IOException {
    tidy(owner);
    Path copy = PrivateFiles.createFolder(folder(owner, pointer(owner).latest() + 1));
    Optional<Path> original = current(owner);
    if (original.isPresent()) {
      for (Path from : PrivateFiles.below(original.get())) {
        Path relative = original.get().relativize(from);
        if (Files.isDirectory(from)) {
          PrivateFiles.createFolder(copy.resolve(relative));
        } else if (relative.startsWith(RECORDINGS)) {
          Files.createLink(copy.resolve(relative), from); // These are large, and never rewritten.
        } else {
          PrivateFiles.copy(from, copy.resolve(relative));
        }
      }
    }
    return copy;
  }

  /** Puts the copy into use, in one transaction with some more work. */
  public void commit(Owner owner, Runnable more) throws IOException {
    Pointer old = pointer(owner);
    int next = old.latest() + 1;
    PrivateFiles.restrictAll(folder(owner, next));
    database.atomically(
        () -> {
          point(owner, new Pointer(next, OptionalInt.of(old.current()), next));
          more.run();
        });
  }

  /** Goes back to the profile before the last change. */
  public void undo(Owner owner) throws IOException {
    Pointer old = pointer(owner);
    int previous =
        old.previous()
            .orElseThrow(() -> Refusal.conflict("nothing-to-undo", "There is nothing to undo."));
    point(owner, new Pointer(previous, OptionalInt.empty(), old.latest()));
    tidy(owner);
  }

  public void forget(Owner owner) throws IOException {
    point(owner, new Pointer(NONE, OptionalInt.empty(), pointer(owner).latest()));
    tidy(owner);
  }

  /** Deletes the folders that are not kept. Windows refuses a mapped one, until a later time. */
  public void tidy(Owner owner) throws IOException {
    List<Path> kept = kept(owner);
    Path parent = PrivateFiles.createFolder(data.profiles(owner.userId(), owner.language()));
    try (Stream<Path> folders = Files.list(parent)) {
      folders
          .filter(old -> !kept.contains(old))
          .forEach(old -> FileUtils.deleteQuietly(old.toFile()));
    }
  }

  private Path folder(Owner owner, int number) {
    return data.profiles(owner.userId(), owner.language()).resolve(Integer.toString(number));
  }

  private Pointer pointer(Owner owner) {
    return database
        .first(
            "SELECT current, previous, latest FROM profiles WHERE user_id = ? AND language = ?",
            row ->
                new Pointer(
                    row.getInt(1),
                    row.getObject(2) == null ? OptionalInt.empty() : OptionalInt.of(row.getInt(2)),
                    row.getInt(3)),
            owner.userId(),
            owner.language())
        .orElse(new Pointer(NONE, OptionalInt.empty(), NONE));
  }

  private void point(Owner owner, Pointer pointer) {
    database.update(
        "INSERT OR REPLACE INTO profiles VALUES (?, ?, ?, ?, ?)",
        owner.userId(),
        owner.language(),
        pointer.current(),
        pointer.previous().isPresent() ? pointer.previous().getAsInt() : null,
        pointer.latest());
  }
}
