package org.dikte.app.proofreading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.app.ModelChoice;
import org.dikte.app.Subcommand;
import org.dikte.corpora.archive.ReportArchive;
import org.dikte.corpora.archive.ReportCleaner;
import org.dikte.reports.correction.Corrector;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.pairs.PairFile;
import org.dikte.reports.proofreading.pairs.PairMaker;
import org.dikte.reports.proofreading.pairs.Strategy;
import org.dikte.reports.proofreading.sounds.Channel;
import org.dikte.reports.proofreading.sounds.SoundAlikes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dikte correct pairs}: training pairs for any corrector. */
@Command(name = "pairs", description = "Print training pairs made from reports, as JSON Lines.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PairsCommand extends Subcommand {
  @Option(
      names = "--reports",
      required = true,
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files or folders of reports, as for dikte train.")
  private List<Path> reports;

  @Option(
      names = "--strategy",
      split = ",",
      paramLabel = "NAME",
      description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
  private List<Strategy> strategies = List.of(Strategy.values());

  @Option(
      names = "--misheard",
      description = "Put sound-alike words where " + PairMaker.MASK + " would be, as train does.")
  private boolean misheard;

  @Mixin private final ModelChoice model = new ModelChoice();

  @Override
  protected int run(Console console) throws IOException {
    TextModel words = new TextModel(model.open());
    Channel channel = Channel.read(Corrector.FOLDER.start(words.language()), words);
    List<String> texts = new ArrayList<>();
    List<String> problems =
        ReportArchive.read(
                reports,
                encoding(),
                report -> ReportCleaner.clean(report.text()).forEach(p -> texts.add(p.text())))
            .problems();
    problems.forEach(console::tell);
    PairMaker maker = new PairMaker(new SoundAlikes(words, channel), texts);
    for (Strategy strategy : strategies) {
      for (Pair pair : misheard ? maker.misheard(strategy) : maker.masked(strategy)) {
        console.print(PairFile.line(pair));
      }
    }
    return problems.isEmpty() ? DONE : INPUT_FAILED;
  }
}
