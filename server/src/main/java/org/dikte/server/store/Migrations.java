package org.dikte.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.io.InputException;

/**
 * The steps from an empty database to the present schema: {@code migrations/1.sql} and so on. A
 * database stores how many it has had as its {@code user_version}. A released step never changes.
 */
record Migrations(List<String> scripts) {
  static Migrations bundled() throws IOException {
    List<String> scripts = new ArrayList<>();
    while (true) {
      String name = "migrations/" + (scripts.size() + 1) + ".sql";
      try (InputStream script = Migrations.class.getResourceAsStream(name)) {
        if (script == null) {
          return new Migrations(scripts);
        }
        scripts.add(new String(script.readAllBytes(), UTF_8));
      }
    }
  }

  /** Takes all the steps that are due, or none of them. */
  void apply(Database database, Path file) throws InputException {
    long found = database.transaction(() -> upgrade(database));
    if (found > scripts.size()) {
      throw new InputException(
          file,
          "a newer Dikte wrote this database: its schema is version "
              + found
              + ", and this release knows "
              + scripts.size()
              + "; upgrade Dikte");
    }
  }

  private long upgrade(Database database) {
    long found = database.number("PRAGMA user_version");
    for (int version = (int) found; version < scripts.size(); version++) {
      database.script(scripts.get(version));
      database.script("PRAGMA user_version = " + (version + 1));
    }
    return found;
  }
}
