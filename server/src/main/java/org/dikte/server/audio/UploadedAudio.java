package org.dikte.server.audio;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.corpora.io.InputException;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Workers;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Turnstile;
import org.dikte.server.http.Uploads;

/**
 * Recognises the audio files that users send: one at a time, on one core, beside live dictation.
 */
public final class UploadedAudio {
  private static final int MAX_UNDER_WAY = 8;
  private static final int MEASURING_RATE = 16_000;

  private final Turnstile turnstile =
      new Turnstile(MAX_UNDER_WAY, "too-many-uploads", "recordings");

  /**
   * Receives a file, works on it in its turn, and deletes it. It refuses the file if too many are
   * waiting, or if it is not audio, or is longer than a take may be.
   */
  public <T> T inTurn(IOSupplier<Uploads.Upload> receipt, IOFunction<Path, T> work)
      throws IOException {
    return turnstile.withPlace(
        () -> {
          try (Uploads.Upload file = receipt.get()) {
            return turnstile.inTurn(() -> workOn(file.path(), work));
          }
        });
  }

  private static <T> T workOn(Path file, IOFunction<Path, T> work) throws IOException {
    requireAtMost(Take.MAX_LENGTH, file);
    try {
      return work.apply(file);
    } catch (InputException problem) {
      throw Refusal.unusable(problem, file);
    }
  }

  /** Transcribes on one core. Call it {@linkplain #inTurn in turn}. */
  public static Transcript transcribe(Model model, Path file, Options options) throws IOException {
    try (Workers worker = new Workers(1)) {
      return model.transcribe(file, options, worker, share -> {});
    }
  }

  /** Reads the audio itself, since a header may say anything and a small file may last for days. */
  public static void requireAtMost(Duration length, Path file) throws IOException {
    try (AudioReader audio = AudioReader.open(file, MEASURING_RATE)) {
      float[] second = new float[MEASURING_RATE];
      for (long seconds = 0; audio.read(second) >= 0; seconds++) {
        if (seconds == length.toSeconds()) {
          throw Refusal.tooLarge(
              "This recording may last up to " + length.toMinutes() + " min; split it.");
        }
      }
    } catch (InputException problem) {
      throw Refusal.unusable(problem, file);
    }
  }
}
