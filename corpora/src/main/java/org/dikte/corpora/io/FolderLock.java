package org.dikte.corpora.io;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Keeps other writers, in any process, out of a folder. It ends with the process that holds it. */
public final class FolderLock implements Closeable {
  /**
   * On Unix, closing any channel to a file drops the process's lock, so none may be opened twice.
   */
  private static final Set<Path> HELD = new HashSet<>();

  private final Path file;
  private final FileChannel channel;

  private FolderLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /**
   * Locks a folder, which is made if it is not there, through the file of this name in it.
   *
   * @throws InputException with the message {@code ifHeld}, if another has the lock
   */
  public static FolderLock take(Path folder, String name, String ifHeld) throws IOException {
    Path file = Files.createDirectories(folder).toRealPath().resolve(name);
    synchronized (HELD) {
      if (!HELD.contains(file)) {
        FileChannel channel = FileChannel.open(file, CREATE, WRITE);
        try {
          if (channel.tryLock() != null) {
            HELD.add(file);
            return new FolderLock(file, channel);
          }
        } finally {
          if (!HELD.contains(file)) {
            channel.close();
          }
        }
      }
    }
    throw new InputException(folder, ifHeld);
  }

  @Override
  public void close() throws IOException {
    synchronized (HELD) {
      if (channel.isOpen()) {
        HELD.remove(file);
        channel.close();
      }
    }
  }
}
