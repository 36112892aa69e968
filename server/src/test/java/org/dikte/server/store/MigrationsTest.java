package org.dikte.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.io.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MigrationsTest {
  @TempDir Path folder;

  @Test
  void takesAllNewStepsOrNoneAndRefusesANewerSchema() throws IOException {
    Path file = folder.resolve("dikte.db");
    List<String> known = Migrations.bundled().scripts();
    try (Database database = Database.open(file)) {
      database.update(
          "INSERT INTO users (name, display_name, created_at) VALUES ('ada', 'Ada', 0)");
      List<String> later = new ArrayList<>(known);
      later.addAll(List.of("ALTER TABLE users ADD COLUMN age INTEGER DEFAULT 7", "not SQL"));

      assertThatThrownBy(() -> new Migrations(later).apply(database, file))
          .isInstanceOf(Database.Failure.class);
      assertThat(database.number("PRAGMA user_version")).isEqualTo(known.size());

      new Migrations(later.subList(0, known.size() + 1)).apply(database, file);
      assertThat(database.number("SELECT age FROM users")).isEqualTo(7);
    }
    assertThatThrownBy(() -> Database.open(file))
        .hasMessageContaining("a newer Dikte wrote this database");
  }

  @Test
  void aFileThatIsNoDatabaseIsNamedAndKept() throws IOException {
    Path file = Files.writeString(folder.resolve("dikte.db"), "not a database ".repeat(100));

    assertThatThrownBy(() -> Database.open(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("restore a backup");
    assertThat(file).hasSize(1500);
  }
}
