package org.dikte.app.proofreading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.presentation.Wording;
import org.dikte.reports.correction.Corrector;
import org.dikte.reports.correction.CorrectorTraining;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.pairs.Material;
import org.dikte.reports.proofreading.pairs.PairMaker;
import org.dikte.reports.proofreading.pairs.Strategy;
import org.dikte.reports.proofreading.sounds.SoundAlikes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dikte correct train}: a site's own corrector. */
@Command(name = "train", description = "Train the corrector on a site's signed reports.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CorrectTrainCommand extends Subcommand {
  @Mixin private final Sources sources = new Sources();

  @Option(
      names = "--strategy",
      split = ",",
      paramLabel = "NAME",
      description = "How pairs are made: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
  private List<Strategy> strategies = List.of(Strategy.SOUND_ALIKE);

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder for --trained. A corrector that is there is replaced.")
  private Path out;

  @Override
  protected int run(Console console) throws IOException {
    Corrector.FOLDER.write(out, sources.language(), content -> train(content, console));
    return DONE;
  }

  private void train(Path content, Console console) throws IOException {
    Material material = sources.material(content, encoding());
    SoundAlikes soundAlikes = material.soundAlikes(Corrector.FOLDER);
    PairMaker maker = new PairMaker(soundAlikes, material.heldOut());
    List<Pair> made = new ArrayList<>(maker.clean());
    strategies.forEach(strategy -> made.addAll(maker.misheard(strategy)));
    List<Pair> real = CorrectorTraining.enoughOf(material.real());
    CorrectorTraining training = new CorrectorTraining(soundAlikes);
    training.train(List.of(training.search(real), training.search(made))).writeWeights(content);
    console.print(
        "Trained on "
            + Wording.counted(real.size(), "real pair")
            + " and "
            + Wording.counted(made.size(), "made pair"));
  }
}
