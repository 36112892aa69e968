package org.dikte.benchmarks.accuracy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.NeuralChoice;
import org.dikte.benchmarks.Pcm;
import org.dikte.benchmarks.Rows;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.experiment.Trials;
import org.dikte.learning.experiment.isolated.WhiteNoise;
import org.dikte.recognizer.Model;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What white noise and the loss of the treble cost each engine. */
@Command(name = "noise", description = "Word errors of each engine in noise, and at 8 kHz.")
public final class Noise implements Benchmark {
  private static final int TELEPHONE_RATE = 8000;

  @Mixin private final Rows rows = new Rows();

  @Option(
      names = "--snr",
      split = ",",
      paramLabel = "DB",
      description = "Ratios of speech to noise.")
  private List<Integer> ratios = List.of(25, 15, 5, 1);

  @Mixin private final NeuralChoice choice = new NeuralChoice();
  @Mixin private final Workspace workspace = new Workspace();

  private record Condition(String name, int rate, OptionalInt decibels) {}

  @Override
  public void run(Console console) throws IOException {
    List<Recording> recordings = rows.read();
    List<Model> engines = List.of(choice.gaussian(), choice.neural(1));
    int rate = engines.get(0).sampleRate();
    List<Condition> conditions = new ArrayList<>();
    conditions.add(new Condition("as recorded", rate, OptionalInt.empty()));
    ratios.forEach(
        snr -> conditions.add(new Condition(snr + " dB SNR", rate, OptionalInt.of(snr))));
    conditions.add(new Condition("8 kHz", TELEPHONE_RATE, OptionalInt.empty()));
    Table table = new Table("audio", "words", "hmm", "neural");
    for (Condition condition : conditions) {
      console.tell("measuring: " + condition.name());
      List<Trials> trials = engines.stream().map(model -> new Trials(model.language(), 1)).toList();
      for (Recording recording : recordings) {
        Path file = degrade(recording, condition);
        for (int i = 0; i < engines.size(); i++) {
          trials.get(i).add(recording, Optional.of(engines.get(i).transcribe(file)));
        }
      }
      var counts = trials.stream().map(each -> each.evaluate().total()).toList();
      table.add(
          condition.name(),
          "" + counts.get(0).referenceWords(),
          Table.format("%.1f%%", counts.get(0).errorPercent()),
          Table.format("%.1f%%", counts.get(1).errorPercent()));
    }
    table.print(console);
  }

  /** The level is halved, so that the noise clips nothing. */
  private Path degrade(Recording recording, Condition condition) throws IOException {
    float[] samples = Pcm.samples(recording.audio(), condition.rate());
    for (int i = 0; i < samples.length; i++) {
      samples[i] /= 2;
    }
    condition.decibels().ifPresent(snr -> WhiteNoise.add(samples, snr, recording.id().hashCode()));
    return Pcm.write(Pcm.bytes(samples), condition.rate(), workspace.file("degraded.wav"));
  }
}
