package org.dikte.benchmarks.profiles;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.dikte.benchmarks.ManifestFile;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Transcripts;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.ErrorCounts;

/** One speaker's recordings to learn from and to test on, run through the real commands. */
record ProfileTrial(String language, Path folder, List<Recording> learning, List<Recording> test) {
  ProfileTrial(Path folder, List<Recording> learning, List<Recording> test) {
    this("en", folder, learning, test);
  }

  /** The errors on the test recordings without a profile. */
  ErrorCounts before() throws IOException, InterruptedException {
    return errors("before");
  }

  /** The errors with a new profile, which {@code dikte learn} makes with these options. */
  ErrorCounts after(String name, String... options) throws IOException, InterruptedException {
    Path profile = folder.resolve(name + "-profile");
    FileUtils.deleteDirectory(profile.toFile());
    List<Object> learn =
        Workspace.dikte("learn", "--manifest", manifest("learn", learning), "--profile", profile);
    learn.addAll(List.of("--language", language));
    learn.addAll(List.of(options));
    Usage.of(learn, folder.resolve(name + "-learned.txt"));
    return errors(name, "--profile", profile);
  }

  private ErrorCounts errors(String name, Object... options)
      throws IOException, InterruptedException {
    List<Object> transcribe =
        Workspace.dikte("transcribe", "--format", "spoken", "--manifest", manifest("test", test));
    transcribe.addAll(List.of("--language", language));
    transcribe.addAll(List.of(options));
    Path heard = folder.resolve(name + "-heard.txt");
    Usage.of(transcribe, heard);
    return Transcripts.read(heard).errors(test, language);
  }

  private Path manifest(String name, List<Recording> recordings) throws IOException {
    return ManifestFile.write(recordings, folder.resolve(name + ".csv"));
  }

  /** A table of word error rates: a row for each speaker, and one for all. */
  static Table table(Map<String, List<ErrorCounts>> bySpeaker, String... header) {
    Table table = new Table(header);
    ErrorCounts[] totals = new ErrorCounts[header.length - 2];
    Arrays.fill(totals, ErrorCounts.NONE);
    bySpeaker.forEach(
        (speaker, errors) -> {
          table.add(row(speaker, errors));
          Arrays.setAll(totals, column -> totals[column].plus(errors.get(column)));
        });
    table.add(row("all", List.of(totals)));
    return table;
  }

  private static String[] row(String name, List<ErrorCounts> errors) {
    ErrorCounts before = errors.get(0);
    List<String> cells = new ArrayList<>(List.of(name, Integer.toString(before.referenceWords())));
    cells.add(Table.format("%.1f%%", before.errorPercent()));
    for (ErrorCounts after : errors.subList(1, errors.size())) {
      double change = 100.0 * (after.errors() - before.errors()) / Math.max(1, before.errors());
      cells.add(Table.format("%.1f%%", after.errorPercent()) + Table.format(" (%+.0f%%)", change));
    }
    return cells.toArray(String[]::new);
  }
}
