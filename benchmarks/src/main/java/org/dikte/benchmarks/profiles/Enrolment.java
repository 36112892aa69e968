package org.dikte.benchmarks.profiles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.commons.io.FileUtils;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Pcm;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Workspace;
import org.dikte.benchmarks.synthesis.Archive;
import org.dikte.benchmarks.synthesis.Espeak;
import org.dikte.benchmarks.synthesis.Excerpt;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.ErrorCounts;
import org.dikte.corpora.text.OneLine;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures a language that borrows the English sounds, before and after a voice is enrolled. */
@Command(
    name = "enrolment",
    description = "Word accuracy of an espeak-ng voice, before and after it has read other text.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class Enrolment implements Benchmark {
  @Option(names = "--language", paramLabel = "CODE", description = "A bundled language.")
  private String language = "tr";

  @Option(names = "--voice", paramLabel = "NAME", description = "A voice of espeak-ng.")
  private String voice = "tr";

  @Option(
      names = "--test",
      required = true,
      paramLabel = "TEXTS",
      description = "To test on. Each text is one recording.")
  private Path testTexts;

  @Option(
      names = "--learn",
      paramLabel = "REPORTS",
      description = "To enrol on, in place of the pack's own reports.")
  private @Nullable Path learningReports;

  @Option(names = "--minutes", paramLabel = "N", description = "Of speech to enrol on.")
  private int minutes = 10;

  @Mixin private final Workspace workspace = new Workspace();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    LanguagePack pack = LanguagePack.load(language);
    Verbalizer verbalizer = new Verbalizer(pack);
    Path folder = workspace.file("enrolment");
    FileUtils.deleteDirectory(folder.toFile());
    Files.createDirectories(folder);
    Path reports = learningReports == null ? pack.resolve("reports") : learningReports;
    var trial =
        new ProfileTrial(
            language, folder, enrolment(reports, verbalizer, folder), test(verbalizer, folder));
    Table table = new Table("synthetic voice " + voice, "words", "correct", "accuracy");
    table.add(row("before enrolment", trial.before()));
    table.add(row("after " + minutes + " minutes", trial.after("enrolled")));
    table.print(console);
  }

  /** Excerpts until the time is full, each with its written form as its text. */
  private List<Recording> enrolment(Path reports, Verbalizer verbalizer, Path folder)
      throws IOException {
    List<Report> all = Archive.shuffled(List.of(reports), 1);
    List<Recording> recordings = new ArrayList<>();
    double seconds = 0;
    for (Excerpt excerpt : Excerpt.oneEach(all, all.size(), new SplittableRandom(1))) {
      String id = "learn-" + (recordings.size() + 1);
      Path wav = folder.resolve(id + ".wav");
      new Espeak(voice).read(verbalizer.speak(excerpt.written()), wav);
      seconds += Pcm.seconds(Pcm.decode(wav));
      if (seconds > 60 * minutes) {
        break;
      }
      recordings.add(new Recording(id, wav, voice, OneLine.escape(excerpt.written()), Map.of()));
    }
    return recordings;
  }

  /** Each text whole, with the words that were said as its reference. */
  private List<Recording> test(Verbalizer verbalizer, Path folder) throws IOException {
    List<Recording> recordings = new ArrayList<>();
    for (Report report : Archive.shuffled(List.of(testTexts), 1)) {
      String id = "test-" + (recordings.size() + 1);
      Path wav = folder.resolve(id + ".wav");
      List<SpokenWord> words = verbalizer.speak(report.text());
      new Espeak(voice).read(words, wav);
      List<String> said = words.stream().filter(w -> !w.mark()).map(SpokenWord::word).toList();
      recordings.add(new Recording(id, wav, voice, String.join(" ", said), Map.of()));
    }
    return recordings;
  }

  private static String[] row(String name, ErrorCounts counts) {
    return new String[] {
      name,
      Integer.toString(counts.referenceWords()),
      Table.format("%.1f%%", counts.correctPercent()),
      Table.format("%.1f%%", counts.accuracyPercent())
    };
  }
}
