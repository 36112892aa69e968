package org.dikte.server.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.dikte.corpora.io.InputException;

/**
 * Copies a data folder while it is in use. The copy is a data folder too. Its database gets its
 * name last, so no server takes a copy that was cut short for a whole one.
 */
public record Backup(DataFolder data, Database database) {
  public void writeTo(Path folder) throws IOException {
    DataFolder copy = new DataFolder(folder.toAbsolutePath().normalize());
    if (DataFolder.holdsFiles(copy.root()) || copy.root().startsWith(data.root())) {
      throw new InputException(folder, "give a new or empty folder outside the data folder");
    }
    PrivateFiles.restrict(PrivateFiles.createFolder(copy.root()));
    Path snapshot = copy.root().resolve("unfinished.db");
    PrivateFiles.createFile(snapshot);
    database.update("VACUUM INTO ?", snapshot.toString());
    for (Path profile : prepare(snapshot)) {
      copyTree(profile, copy);
      if (!Files.exists(profile)) {
        throw new InputException(
            folder, "a profile was replaced meanwhile; delete this copy and try again");
      }
    }
    copyTree(data.audio(), copy);
    Files.move(snapshot, copy.database(), StandardCopyOption.ATOMIC_MOVE);
    PrivateFiles.syncNames(copy.root());
  }

  /** Signs all browsers out of the copy, and returns the profiles that it has in use. */
  private List<Path> prepare(Path snapshot) throws IOException {
    try (Database copy = Database.open(snapshot)) {
      copy.update("DELETE FROM credentials WHERE kind <> 'TOKEN'");
      copy.update("UPDATE profiles SET previous = NULL");
      return copy.list(
          "SELECT user_id, language, current FROM profiles WHERE current > 0",
          row -> data.profiles(row.getLong(1), row.getString(2)).resolve(row.getString(3)));
    }
  }

  private void copyTree(Path tree, DataFolder copy) throws IOException {
    for (Path from : PrivateFiles.below(tree)) {
      Path to = copy.root().resolve(data.root().relativize(from));
      if (Files.isDirectory(from)) {
        PrivateFiles.createFolder(to);
      } else {
        copyUnlessDeleted(from, to);
      }
    }
  }

  private static void copyUnlessDeleted(Path from, Path to) throws IOException {
    try {
      PrivateFiles.copy(from, to);
    } catch (NoSuchFileException e) {
      if (Files.exists(from)) {
        throw e;
      }
    }
  }
}
