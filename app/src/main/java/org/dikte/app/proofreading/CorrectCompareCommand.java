package org.dikte.app.proofreading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dikte.app.Console;
import org.dikte.app.Progress;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.presentation.Grid;
import org.dikte.corpora.presentation.Wording;
import org.dikte.reports.correction.Corrector;
import org.dikte.reports.correction.CorrectorTraining;
import org.dikte.reports.correction.Searched;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.pairs.Material;
import org.dikte.reports.proofreading.pairs.PairMaker;
import org.dikte.reports.proofreading.pairs.Strategy;
import org.dikte.reports.proofreading.sounds.SoundAlikes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code dikte correct compare}: Table 4 of Nanayakkara et al. (2023), on any pairs. */
@Command(
    name = "compare",
    description = "Train with each way of making pairs, and give each test's word error rate.")
final class CorrectCompareCommand extends Subcommand {
  @Mixin private final Sources sources = new Sources();
  @Mixin private final Tests tests = new Tests();

  private final List<List<String>> rows = new ArrayList<>();

  @Override
  protected int run(Console console) throws IOException {
    Map<Path, List<Pair>> pairs = tests.read(encoding());
    List<String> header = new ArrayList<>(List.of("trained on"));
    pairs.keySet().forEach(file -> header.add(String.valueOf(file.getFileName())));
    sources.tryOut(encoding(), material -> compare(material, List.copyOf(pairs.values()), console));
    rows.add(0, header);
    console.out().print(new Grid("Word error rate", 1, rows).text());
    return DONE;
  }

  private void compare(Material material, List<List<Pair>> pairs, Console console)
      throws IOException {
    SoundAlikes soundAlikes = material.soundAlikes(Corrector.FOLDER);
    CorrectorTraining training = new CorrectorTraining(soundAlikes);
    PairMaker maker = new PairMaker(soundAlikes, material.heldOut());
    List<Searched> searched = pairs.stream().map(training::search).toList();
    Searched clean = training.search(maker.clean());
    addRow("uncorrected", searched, test -> Wording.percent(test.errorsBefore().errorPercent()));
    try (Progress progress = console.progress("Training", Strategy.values().length)) {
      for (Strategy strategy : Strategy.values()) {
        List<Searched> lessons = List.of(clean, training.search(maker.misheard(strategy)));
        addTrained(strategy.toString(), training, lessons, searched);
        progress.step(1);
      }
    }
    List<Pair> real = CorrectorTraining.enoughOf(material.real());
    if (!real.isEmpty()) {
      addTrained("real pairs", training, List.of(clean, training.search(real)), searched);
    }
  }

  /** A strategy may well make nothing that can be mended by sound. */
  private void addTrained(
      String name, CorrectorTraining training, List<Searched> lessons, List<Searched> tests)
      throws IOException {
    try {
      Corrector corrector = training.train(lessons);
      addRow(name, tests, test -> Wording.percent(test.outcome(corrector).after().errorPercent()));
    } catch (InputException tooFewMistakes) {
      addRow(name, tests, test -> "too little to learn");
    }
  }

  private void addRow(String name, List<Searched> searched, Function<Searched, String> cell) {
    List<String> row = new ArrayList<>(List.of(name));
    searched.stream().map(cell).forEach(row::add);
    rows.add(row);
  }
}
