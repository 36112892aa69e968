package org.dikte.server.http;

import java.nio.file.FileSystemException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.function.Consumer;

/** The server's messages to whoever runs it. They never hold report text, names or secrets. */
public record Log(Consumer<String> lines) implements Consumer<String> {
  private static final int MAX_FRAMES = 8;
  private static final int MAX_CAUSES = 5;

  @Override
  public void accept(String line) {
    lines.accept(line);
  }

  /** Says where something failed. An exception's message may quote its input, so it is left out. */
  public void failure(String task, Throwable failure) {
    if (FullDisk.caused(failure)) {
      lines.accept(task + " failed: the disk is full");
      return;
    }
    StringBuilder text = new StringBuilder(task).append(" failed");
    Throwable cause = failure;
    for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++) {
      text.append("\n  ").append(cause.getClass().getName());
      if (cause instanceof SQLException || cause instanceof FileSystemException) {
        text.append(": ").append(cause.getMessage()); // Only a code, or a path that we chose.
      }
      Arrays.stream(cause.getStackTrace())
          .limit(MAX_FRAMES)
          .forEach(frame -> text.append("\n    at ").append(frame));
      cause = cause.getCause();
    }
    lines.accept(text.toString());
  }
}
