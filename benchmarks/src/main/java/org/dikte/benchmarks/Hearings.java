package org.dikte.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Recording;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.Transcript;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Study;
import org.dikte.reports.proofreading.pairs.PairFile;

/** Has Dikte transcribe recordings into pairs, which are kept in a file for the next run. */
final class Hearings {
  private static final int RATE = 16_000;
  private static final double MOST_SPEED_CHANGE = 0.14;
  private static final double LEAST_SNR_DECIBELS = 14;
  private static final double MOST_SNR_DECIBELS = 32;
  private static final int ECHOES = 6;
  private static final int LONGEST_ECHO = 1200;

  private Hearings() {}

  /** Dikte with Sphinx's general trigram, which errs much as PocketSphinx does. */
  static ModelFolder generalModel(Workspace workspace) throws IOException {
    Path folder = workspace.file("general");
    if (!Files.exists(folder)) {
      GeneralModel.unpack(workspace.file("general.lm.bin"), workspace.file("general.dict"));
      GeneralModel.compile(workspace.file("general.dict"), folder);
    }
    return ModelFolder.open(folder);
  }

  /** With {@code roughen}, each recording gets another speed and pitch, echoes, and noise. */
  static List<Pair> of(List<Recording> recordings, Model model, boolean roughen, Path cache)
      throws IOException {
    if (!Files.exists(cache)) {
      Random random = new Random(1);
      Path rough = cache.resolveSibling("rough.wav");
      List<String> lines = new ArrayList<>();
      for (Recording recording : recordings) {
        Transcript heard =
            model.transcribe(
                roughen ? roughened(recording.audio(), random, rough) : recording.audio());
        lines.add(
            PairFile.line(
                new Pair(
                    recording.id(), heard.text(), heard.words(), recording.text(), Study.NONE)));
      }
      Files.write(cache, lines);
    }
    return PairFile.read(new TextFile(cache, UTF_8));
  }

  private static Path roughened(Path audio, Random random, Path wav) throws IOException {
    byte[] bytes = Pcm.decode(audio);
    ShortBuffer samples = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    double[] mixed = new double[samples.limit()];
    for (int echo = 0; echo <= ECHOES; echo++) {
      int delay = echo == 0 ? 0 : random.nextInt(LONGEST_ECHO);
      double gain = echo == 0 ? 0.5 : random.nextDouble(-0.1, 0.1);
      for (int i = delay; i < mixed.length; i++) {
        mixed[i] += gain * samples.get(i - delay);
      }
    }
    double power = 0;
    for (double sample : mixed) {
      power += sample * sample / mixed.length;
    }
    double snr = random.nextDouble(LEAST_SNR_DECIBELS, MOST_SNR_DECIBELS);
    double deviation = Math.sqrt(power / Math.pow(10, snr / 10));
    for (int i = 0; i < mixed.length; i++) {
      samples.put(i, (short) (mixed[i] + deviation * random.nextGaussian()));
    }
    // A header that names another rate changes the speed, and the size of the speaker with it.
    double speed = 1 + random.nextDouble(-MOST_SPEED_CHANGE, MOST_SPEED_CHANGE);
    var format = new AudioFormat(100 * Math.round(RATE * speed / 100), Short.SIZE, 1, true, false);
    try (var stream = new AudioInputStream(new ByteArrayInputStream(bytes), format, mixed.length)) {
      AudioSystem.write(stream, AudioFileFormat.Type.WAVE, wav.toFile());
    }
    return wav;
  }
}
