package org.dikte.cluster;

import java.io.IOException;
import org.apache.commons.io.function.IOFunction;
import org.dikte.app.ModelSetup;
import org.dikte.learning.profile.Desk;
import org.dikte.learning.profile.Errand;
import org.dikte.recognizer.Workers;
import org.slf4j.LoggerFactory;

/**
 * Runs errands of the learning loop, with what has been learned so far.
 *
 * @param files the fingerprint of the model's files
 */
record Learning<R>(ModelSetup model, String files, Desk.Copy learned, JobFolder folder)
    implements Stage<Errand<R>, R> {
  private static final Resident<Desk> PLAIN = new Resident<>();
  private static final Resident<Desk> LEARNED = new Resident<>();

  @Override
  public IOFunction<Errand<R>, R> prepare(int threads, Workers workers) throws IOException {
    folder.checkShared();
    Desk plain = PLAIN.get(files, this::load);
    Desk desk = LEARNED.get(learned.folder(), () -> plain.with(learned));
    return errand -> errand.run(desk, workers);
  }

  private Desk load() throws IOException {
    Desk desk = Desk.of(model.source().open());
    Fingerprint.checkFiles(model, files);
    LoggerFactory.getLogger(Learning.class).info("Loaded the model");
    return desk;
  }
}
