package org.dikte.app.proofreading;

import java.io.IOException;
import org.dikte.reports.flags.Flagger;
import org.dikte.reports.flags.FlaggerTraining;
import org.dikte.reports.flags.Task;
import org.dikte.reports.proofreading.pairs.Material;
import picocli.CommandLine.Option;

/** The option that says which pairs a flagger learns from. */
final class FlagLessons {
  @Option(
      names = "--only-real",
      description = "Learn from --pairs alone; --reports then only teaches the words.")
  private boolean onlyReal;

  FlaggerTraining training(Material material) throws IOException {
    FlaggerTraining training = new FlaggerTraining(material, material.soundAlikes(Flagger.FOLDER));
    training.add(training.prepare(material.real()), Task.values());
    if (!onlyReal) {
      training.addMade(material.heldOut());
    }
    return training;
  }
}
