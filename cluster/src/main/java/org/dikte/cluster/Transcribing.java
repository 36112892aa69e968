package org.dikte.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
import org.dikte.app.ModelSetup;
import org.dikte.app.Transcription;
import org.dikte.app.Transcription.Outcome;
import org.dikte.corpora.io.InputException;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Transcribes the recordings that are not finished, and leaves each transcript in the job's folder.
 *
 * @param files the fingerprint of the model's files
 * @param jar the fingerprint of the program
 */
record Transcribing(ModelSetup model, String files, String jar, JobFolder folder)
    implements Stage<Transcription, Transcribing.Receipt> {
  private static final Resident<Model> MODEL = new Resident<>();

  /**
   * What became of a recording.
   *
   * @param key of its finished transcript; null if it has failed
   * @param reused whether it was finished before
   */
  record Receipt(@Nullable String key, boolean reused, String failure) {
    static Receipt failed(String why) {
      return new Receipt(null, false, why);
    }
  }

  @Override
  public IOFunction<Transcription, Receipt> prepare(int threads, Workers workers)
      throws IOException {
    folder.checkShared();
    Model loaded = MODEL.get(this, () -> load(threads));
    return work -> finish(work, loaded, workers);
  }

  /** What the driver makes of a receipt. */
  Outcome redeem(Receipt receipt) throws IOException {
    if (receipt.key() == null) {
      return new Outcome(null, receipt.failure());
    }
    Optional<Transcript> transcript = folder.finished(receipt.key());
    if (transcript.isEmpty()) {
      throw new InputException(
          folder.root(), "an executor's transcript has not arrived here; run the job again");
    }
    return new Outcome(transcript.get(), "");
  }

  private Model load(int threads) throws IOException {
    Model loaded = model.load(threads, toldByTheDriver -> {});
    Fingerprint.checkFiles(model, files);
    LoggerFactory.getLogger(Transcribing.class).info("Loaded the model");
    return loaded;
  }

  private Receipt finish(Transcription work, Model loaded, Workers workers) throws IOException {
    if (Files.exists(work.audio()) && !Files.isRegularFile(work.audio())) {
      return Receipt.failed(work.audio() + ": this is not a file");
    }
    String key;
    try {
      key = Fingerprint.of(work, files + jar);
    } catch (IOException e) {
      return Receipt.failed(InputException.describe(e));
    }
    if (folder.finished(key).isPresent()) {
      return new Receipt(key, true, "");
    }
    Outcome outcome;
    try {
      outcome = work.run(loaded, workers, share -> {});
    } catch (RuntimeException | OutOfMemoryError e) {
      return Receipt.failed(work.audio() + ": it could not be transcribed: " + e);
    }
    if (outcome.transcript() == null) {
      return Receipt.failed(outcome.failure());
    }
    folder.finish(key, outcome.transcript());
    return new Receipt(key, false, "");
  }
}
