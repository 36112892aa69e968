package org.dikte.benchmarks.profiles;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.ErrorCounts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Gives each speaker of a set of isolated words a profile from half of their takes. */
@Command(
    name = "word-profiles",
    description = "Errors on each speaker's later takes, with a profile from the earlier half.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class WordProfiles implements Benchmark {
  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description = "Several takes of each word by each speaker.")
  private Path manifest;

  @Mixin private final Workspace workspace = new Workspace();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Map<String, Map<String, List<Recording>>> takes = new TreeMap<>();
    for (Recording recording : Manifest.read(TextFile.of(manifest), "speaker", "text")) {
      takes
          .computeIfAbsent(recording.speaker(), speaker -> new TreeMap<>())
          .computeIfAbsent(recording.text(), word -> new ArrayList<>())
          .add(recording);
    }
    Map<String, List<ErrorCounts>> errors = new LinkedHashMap<>();
    for (Map.Entry<String, Map<String, List<Recording>>> speaker : takes.entrySet()) {
      List<Recording> learning = new ArrayList<>();
      List<Recording> test = new ArrayList<>();
      for (List<Recording> ofWord : speaker.getValue().values()) {
        learning.addAll(ofWord.subList(0, ofWord.size() / 2));
        test.addAll(ofWord.subList(ofWord.size() / 2, ofWord.size()));
      }
      var trial = new ProfileTrial(workspace.file("speaker-" + errors.size()), learning, test);
      errors.put(speaker.getKey(), List.of(trial.before(), trial.after("own")));
    }
    ProfileTrial.table(errors, "speaker", "words", "no profile", "own profile").print(console);
  }
}
