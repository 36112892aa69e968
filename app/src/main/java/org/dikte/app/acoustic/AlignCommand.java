package org.dikte.app.acoustic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dikte.acoustic.AcousticModel;
import org.dikte.app.Bars;
import org.dikte.app.Console;
import org.dikte.app.ReviewList;
import org.dikte.app.Subcommand;
import org.dikte.app.ThreadCount;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.training.ForcedAligner;
import org.dikte.learning.training.Scripts;
import org.dikte.learning.training.Timing;
import org.dikte.learning.training.TimingFolder;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dikte acoustic align}: the times of words and phones. */
@Command(
    name = "align",
    description = "Find when each word and phone of a known text is said, as CTM and TextGrid.")
final class AlignCommand extends Subcommand {
  @Mixin private final SpeechOptions speech = new SpeechOptions();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = {
        "Write words.ctm, phones.ctm and a TextGrid for each recording here.",
        "Default: print the words' CTM."
      })
  private @Nullable Path folder;

  @Mixin private final WordOptions words = new WordOptions();

  @Option(
      names = "--acoustic",
      paramLabel = "DIR",
      description = "Align with this Sphinx model, in place of the language's or --model's sounds.")
  private @Nullable Path acoustic;

  @Mixin private final ThreadCount threads = new ThreadCount();

  @Override
  protected int run(Console console) throws IOException {
    List<Recording> recordings = speech.recordings(encoding());
    Scripts scripts = words.scripts(encoding());
    AcousticModel model =
        acoustic == null ? words.model().readAcoustic() : SoundsChoice.read(acoustic);
    ForcedAligner aligner = new ForcedAligner(model, scripts);
    int failed;
    try (Workers workers = new Workers(threads.get());
        Bars bars = new Bars(console)) {
      if (folder == null) {
        failed =
            aligner.align(
                recordings,
                workers,
                bars,
                (id, timing) -> console.out().print(Timing.ctm(id, timing.words())));
      } else {
        try (TimingFolder files = new TimingFolder(folder)) {
          failed = aligner.align(recordings, workers, bars, files::add);
        }
        ReviewList.write(scripts.newWords(), folder, console);
      }
    }
    return failed == 0 ? DONE : INPUT_FAILED;
  }
}
