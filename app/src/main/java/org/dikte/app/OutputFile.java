package org.dikte.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.dikte.corpora.io.InputException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** Finds out, before a command's work, whether its result would replace one of its inputs. */
public final class OutputFile {
  private OutputFile() {}

  /**
   * Makes the file's folder, unless the file is in use.
   *
   * @param option the option that names the file. It may name nothing
   * @param listed the files that the command reads beside those that its options name
   */
  public static void prepare(CommandSpec command, String option, List<Path> listed)
      throws IOException {
    ArgSpec own = command.findOption(option);
    if (!(own.getValue() instanceof Path file)) {
      return;
    }
    String advice = "; give " + option + " another name";
    if (Files.isDirectory(file)) {
      throw new InputException(file, "this is a folder" + advice);
    }
    for (ArgSpec other : command.args()) {
      if (!other.equals(own) && isAmong(file, other.getValue())) {
        throw new InputException(file, "another option names this file" + advice);
      }
    }
    if (isAmong(file, listed)) {
      throw new InputException(file, "this is one of the recordings" + advice);
    }
    FileUtils.createParentDirectories(file.toFile());
  }

  private static boolean isAmong(Path file, Object value) throws IOException {
    for (Object each : value instanceof Collection<?> many ? many : Collections.singleton(value)) {
      if (each instanceof Path other && isSame(file, other)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSame(Path file, Path other) throws IOException {
    boolean bothExist = Files.exists(file) && Files.exists(other);
    return bothExist ? Files.isSameFile(file, other) : file.equals(other);
  }
}
