package org.dikte.corpora.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Input that the user can mend. The message names the file, what was found and what to do. */
public final class InputException extends IOException {
  public InputException(String message) {
    super(message);
  }

  public InputException(Path file, String problem) {
    super(file + ": " + problem);
  }

  public InputException(Path file, long line, String problem) {
    super(file + ":" + line + ": " + problem);
  }

  public InputException(Path file, String problem, Throwable cause) {
    super(file + ": " + problem, cause);
  }

  /** For a file that Dikte wrote, and that is no longer as it was written. */
  public static InputException damaged(Path file) {
    return new InputException(file, "the file is truncated or damaged; copy or build it again");
  }

  /** Words any failure for a user. The JDK's commonest file errors hold only the file's name. */
  public static String describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return failure.getMessage() + ": no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return failure.getMessage() + ": permission denied";
    }
    if (failure instanceof FileAlreadyExistsException) {
      return failure.getMessage() + ": a file of this name is in the way";
    }
    return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
  }
}
