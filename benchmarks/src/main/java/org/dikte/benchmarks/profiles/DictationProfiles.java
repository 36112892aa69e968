package org.dikte.benchmarks.profiles;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.apache.commons.io.FileUtils;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Pcm;
import org.dikte.benchmarks.Workspace;
import org.dikte.benchmarks.synthesis.Archive;
import org.dikte.benchmarks.synthesis.Excerpt;
import org.dikte.benchmarks.synthesis.Flite;
import org.dikte.benchmarks.synthesis.Script;
import org.dikte.benchmarks.synthesis.SyntheticSet;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.ErrorCounts;
import org.dikte.corpora.text.Verbalizer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Learns profiles for synthetic voices, which misread medical words in a steady way. */
@Command(
    name = "dictation-profiles",
    description = "Errors on synthetic dictation after learning from other reports in that voice.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class DictationProfiles implements Benchmark {
  /** An excerpt lasts about 15 seconds, so this leaves some over. */
  private static final int EXCERPTS_PER_MINUTE = 6;

  @Option(names = "--learn", required = true, paramLabel = "REPORTS", description = "To learn on.")
  private Path learningReports;

  @Option(names = "--test", required = true, paramLabel = "REPORTS", description = "To test on.")
  private Path testReports;

  @Option(names = "--minutes", paramLabel = "N", description = "Of speech to learn from.")
  private int minutes = 10;

  @Option(names = "--count", paramLabel = "N", description = "Dictations to test each voice on.")
  private int count = 60;

  @Option(names = "--seed", paramLabel = "N", description = "Chooses the excerpts.")
  private long seed = 1;

  @Mixin private final Workspace workspace = new Workspace();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Map<String, List<ErrorCounts>> errors = new LinkedHashMap<>();
    for (String voice : Script.VOICES) {
      Path folder = workspace.file("voice-" + voice);
      FileUtils.deleteDirectory(folder.toFile());
      long ownSeed = seed * Script.VOICES.size() + errors.size();
      List<Recording> pool =
          dictate(
              learningReports,
              minutes * EXCERPTS_PER_MINUTE,
              voice,
              ownSeed,
              folder.resolve("learn"));
      List<Recording> test = dictate(testReports, count, voice, ownSeed, folder.resolve("test"));
      var trial = new ProfileTrial(folder, withReports(pool), test);
      errors.put(
          voice,
          List.of(
              trial.before(),
              trial.after("variants", "--no-adaptation", "--no-lm", "--no-new-words"),
              trial.after("whole")));
    }
    ProfileTrial.table(errors, "voice", "words", "no profile", "variants only", "whole profile")
        .print(console);
  }

  /** The first recordings that fit into the time, each with its written report as its text. */
  private List<Recording> withReports(List<Recording> pool) throws IOException {
    List<Recording> taken = new ArrayList<>();
    double seconds = 0;
    for (Recording one : pool) {
      seconds += Pcm.seconds(Pcm.decode(one.audio()));
      if (seconds > 60 * minutes) {
        break;
      }
      String report = one.columns().getOrDefault("written", "");
      taken.add(new Recording(one.id(), one.audio(), one.speaker(), report, Map.of()));
    }
    return taken;
  }

  private static List<Recording> dictate(Path reports, int count, String voice, long seed, Path out)
      throws IOException {
    var random = new SplittableRandom(seed);
    List<Excerpt> excerpts =
        Excerpt.oneEach(Archive.shuffled(List.of(reports), seed), Math.max(0, count), random);
    List<Script> scripts =
        Script.of(excerpts, new Verbalizer(LanguagePack.load("en")), random).stream()
            .map(script -> script.readBy(voice))
            .toList();
    Flite unaided = new Flite(word -> Optional.empty());
    return Manifest.read(TextFile.of(SyntheticSet.write(out, scripts, unaided, Map.of())));
  }
}
