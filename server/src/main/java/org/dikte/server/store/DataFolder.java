package org.dikte.server.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dikte.corpora.io.FolderLock;
import org.dikte.corpora.io.InputException;

/** Where a server keeps everything. Only its owner can enter it. */
public record DataFolder(Path root) {
  private static final String DATABASE = "dikte.db";
  private static final String LOCK = "server.lock";

  /** Opens a data folder, and makes it if it is not there or is empty. */
  public static DataFolder create(Path root) throws IOException {
    DataFolder folder = new DataFolder(root.toAbsolutePath().normalize());
    boolean fresh = !Files.exists(folder.database());
    if (fresh && holdsFiles(root)) {
      throw new InputException(root, "this folder holds other files; give a new or empty one");
    }
    Files.createDirectories(root);
    PrivateFiles.restrict(root);
    if (fresh) {
      PrivateFiles.createFile(folder.database());
    }
    return folder;
  }

  /** Opens a data folder that a server or a command has made before. */
  public static DataFolder existing(Path root) throws IOException {
    if (!Files.exists(root.resolve(DATABASE))) {
      throw new InputException(
          root, "no server has kept its data here; name its folder with --data");
    }
    return create(root);
  }

  /** Whether a folder has any file but those that a system leaves in an empty one. */
  static boolean holdsFiles(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return false;
    }
    Set<String> ignored = Set.of("lost+found", ".DS_Store");
    try (Stream<Path> files = Files.list(folder)) {
      return files.anyMatch(file -> !ignored.contains(file.getFileName().toString()));
    }
  }

  public Path database() {
    return root.resolve(DATABASE);
  }

  /** Uploads and other files that are of no use after a restart. */
  public Path temporary() {
    return root.resolve("temporary");
  }

  public Path audio() {
    return root.resolve("audio");
  }

  /** The folder of a user's profiles for one language. */
  public Path profiles(long userId, String language) {
    return root.resolve("profiles").resolve(userId + "-" + language);
  }

  /**
   * Keeps other servers out until the result is closed or this process dies, and clears away the
   * temporary files of the last one.
   */
  public Closeable claim() throws IOException {
    FolderLock lock =
        FolderLock.take(
            root,
            LOCK,
            "another server is using this data folder; stop it, or name another with --data");
    try {
      PrivateFiles.restrict(root.resolve(LOCK));
      FileUtils.deleteDirectory(temporary().toFile());
      PrivateFiles.createFolder(temporary());
      return lock;
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }
}
