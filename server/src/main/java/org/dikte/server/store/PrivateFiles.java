package org.dikte.server.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Makes files that only their owner can open. Where there are no POSIX permissions, files inherit
 * the access list of the data folder.
 */
public final class PrivateFiles {
  private PrivateFiles() {}

  /** Makes a folder, and any above it that are missing. */
  public static Path createFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Path parent = createFolder(Objects.requireNonNull(folder.toAbsolutePath().getParent()));
      restrict(Files.createDirectories(folder));
      syncNames(parent);
    }
    return folder;
  }

  /** Makes an empty file, unless it is there. Its name outlasts a power cut. */
  public static void createFile(Path file) throws IOException {
    Path folder = createFolder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    openForWriting(file).close();
    syncNames(folder);
  }

  /** Copies a file, and waits until the copy is on disk. */
  public static void copy(Path from, Path to) throws IOException {
    try (InputStream in = Files.newInputStream(from);
        FileChannel out = openForWriting(to)) {
      in.transferTo(Channels.newOutputStream(out));
      out.force(true);
    }
  }

  private static FileChannel openForWriting(Path file) throws IOException {
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    restrict(file);
    return channel;
  }

  /** Restricts all that a library has written below a folder. */
  public static void restrictAll(Path folder) throws IOException {
    for (Path path : below(folder)) {
      restrict(path);
    }
  }

  /** A folder and all that is below it, parents first. Empty if it is not there. */
  public static List<Path> below(Path folder) throws IOException {
    List<Path> paths = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      paths.add(folder);
    }
    // Unlike Files.walk, this lets files be deleted meanwhile.
    for (int i = 0; i < paths.size(); i++) {
      String[] names = paths.get(i).toFile().list();
      for (String name : names == null ? new String[0] : names) {
        paths.add(paths.get(i).resolve(name));
      }
    }
    return paths;
  }

  static void restrict(Path path) throws IOException {
    if (isPosix(path)) {
      String mode = Files.isDirectory(path) ? "rwx------" : "rw-------";
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
    }
  }

  static void syncNames(Path folder) throws IOException {
    if (isPosix(folder)) {
      try (FileChannel names = FileChannel.open(folder)) {
        names.force(true);
      }
    }
  }

  private static boolean isPosix(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
