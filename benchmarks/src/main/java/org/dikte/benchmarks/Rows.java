package org.dikte.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The options of a benchmark that scores recordings whose text is known. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class Rows {
  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description = "Recordings and their spoken words.")
  private Path manifest;

  @Option(
      names = "--rows",
      paramLabel = "N",
      converter = Count.class,
      showDefaultValue = Visibility.NEVER,
      description = "Use only so many rows, spread evenly.")
  private int most = Integer.MAX_VALUE;

  public List<Recording> read() throws IOException {
    return read("text");
  }

  /** The same with the text of another column. */
  public List<Recording> read(String column) throws IOException {
    return Job.spread(Manifest.read(TextFile.of(manifest), column), most);
  }
}
