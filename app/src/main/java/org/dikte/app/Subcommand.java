package org.dikte.app;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import org.dikte.corpora.io.TextFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that does work, with the options that all of them share. */
public abstract class Subcommand {
  public static final int DONE = 0;
  public static final int INPUT_FAILED = 1;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Encoding of the text files read, such as windows-1254. Default: detected.")
  private @Nullable Charset encoding;

  private Optional<Cluster> cluster = Optional.empty();

  /** Does the work and returns the exit status. A thrown exception is printed as a message. */
  protected abstract int run(Console console) throws IOException;

  final void runOn(Optional<Cluster> machines) {
    cluster = machines;
  }

  final Optional<Cluster> cluster() {
    return cluster;
  }

  /** A command that never scores audio starts sooner, without the Vector API. */
  boolean mayRecognise() {
    return true;
  }

  protected final @Nullable Charset encoding() {
    return encoding;
  }

  protected final TextFile textFile(Path path) {
    return new TextFile(path, encoding);
  }
}
