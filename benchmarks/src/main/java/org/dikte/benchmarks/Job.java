package org.dikte.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.dikte.corpora.manifest.Recording;

/**
 * Recordings, listed for each kind of recognizer.
 *
 * @param manifest for Dikte, which decodes the original files itself; it lacks what was said
 * @param listing for the peers: lines of id, tab and a file that is already {@link Pcm}
 */
public record Job(List<Recording> recordings, Path manifest, Path listing, double audioSeconds) {
  public static Job write(List<Recording> recordings, Path folder) throws IOException {
    Files.createDirectories(folder);
    List<String> lines = new ArrayList<>();
    double seconds = 0;
    for (Recording recording : recordings) {
      byte[] samples = Pcm.decode(recording.audio());
      seconds += Pcm.seconds(samples);
      Path raw = Files.write(folder.resolve(lines.size() + ".raw"), samples);
      lines.add(recording.id() + "\t" + raw);
    }
    List<Recording> unsaid =
        recordings.stream()
            .map(row -> new Recording(row.id(), row.audio(), row.speaker(), "", row.columns()))
            .toList();
    return new Job(
        recordings,
        ManifestFile.write(unsaid, folder.resolve("manifest.csv")),
        Files.write(folder.resolve("listing.tsv"), lines),
        seconds);
  }

  /** At most so many recordings, taken evenly, since a manifest is often in order of speaker. */
  static List<Recording> spread(List<Recording> recordings, int most) {
    int count = Math.min(most, recordings.size());
    return IntStream.range(0, count)
        .mapToObj(i -> recordings.get((int) ((long) i * recordings.size() / count)))
        .toList();
  }
}
