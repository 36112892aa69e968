package org.dikte.server.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Transcript;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.proofreading.Doubts;
import org.dikte.server.proofreading.Proofreaders;
import org.dikte.server.speakers.Speaker;
import org.dikte.server.speakers.Speakers;
import org.dikte.server.store.Randoms;

/** Makes takes of audio files. */
public record UploadedTakes(Takes takes, Speakers speakers, Proofreaders proofreaders) {
  private static final int BLOCK_SAMPLES = 1 << 15;

  /** Keeps a file's audio and recognises it. A failure leaves no take. */
  public Phrase add(User user, StoredReport report, Path file) throws IOException {
    Speaker speaker = speakers.of(user, report.language());
    Take take = takes.open(user, report.id(), Randoms.id(), keptRate(file, speaker.model()));
    try {
      store(file, take);
      Options options = Options.DEFAULT.withContext(report.exam().context());
      Transcript heard = UploadedAudio.transcribe(speaker.model(), file, options);
      Doubts doubts = proofreaders.judge(report.language()).apply(heard);
      Phrase phrase = Phrase.of(take, speaker.write(heard), doubts);
      takes.addPhrase(take, phrase);
      return phrase;
    } catch (IOException | RuntimeException e) {
      takes.delete(take);
      throw e;
    }
  }

  /** Telephone audio keeps its rate, by which learning knows it. */
  private static int keptRate(Path file, Model model) throws IOException {
    try (AudioReader audio = AudioReader.open(file, model.sampleRate())) {
      return Math.max(Takes.MIN_RATE, Math.min(audio.sourceSampleRate(), model.sampleRate()));
    }
  }

  private void store(Path file, Take take) throws IOException {
    try (AudioReader audio = AudioReader.open(file, take.sampleRate())) {
      float[] block = new float[BLOCK_SAMPLES];
      long stored = 0;
      for (int count = audio.read(block); count >= 0; count = audio.read(block)) {
        ByteBuffer bytes =
            ByteBuffer.allocate(count * Take.SAMPLE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
          bytes.putShort(
              (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(block[i]))));
        }
        takes.append(take, stored, bytes.array());
        stored += count;
      }
    }
    takes.sync(take);
  }
}
