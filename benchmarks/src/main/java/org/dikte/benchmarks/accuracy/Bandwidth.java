package org.dikte.benchmarks.accuracy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dikte.acoustic.AcousticModel;
import org.dikte.app.Console;
import org.dikte.app.ModelChoice;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Rows;
import org.dikte.benchmarks.Table;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.ErrorCounts;
import org.dikte.learning.experiment.Trials;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Session;
import org.dikte.recognizer.Transcript;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** What the loss of the treble costs, and how much of that narrow-band handling wins back. */
@Command(
    name = "narrow-band",
    description = "Word errors at 16 kHz and at 8 kHz, with and without narrow-band handling.")
public final class Bandwidth implements Benchmark {
  private static final int TELEPHONE_RATE = 8000;

  @Mixin private final Rows rows = new Rows();

  @Mixin private final ModelChoice choice = new ModelChoice();

  @Override
  public void run(Console console) throws IOException {
    List<Recording> recordings = rows.read();
    ModelParts parts = choice.open().readParts();
    AcousticModel sounds = parts.acoustic();
    Model model = Model.of(parts);
    Model plain =
        Model.of(
            new ModelParts(
                parts.language(),
                new AcousticModel(sounds.settings().wideOnly(), sounds.hmms(), sounds.mixtures()),
                parts.pronunciations(),
                parts.firstPass(),
                parts.rescoring(),
                parts.topics()));
    Table table = new Table("audio", "words", "WER");
    add(table, "as recorded", errors(model, recordings, model.sampleRate()));
    add(table, "8 kHz, plain upsampling", errors(plain, recordings, TELEPHONE_RATE));
    add(table, "8 kHz, narrow-band handling", errors(model, recordings, TELEPHONE_RATE));
    table.print(console);
  }

  private static void add(Table table, String audio, ErrorCounts counts) {
    table.add(audio, "" + counts.referenceWords(), Table.format("%.1f%%", counts.errorPercent()));
  }

  private static ErrorCounts errors(Model model, List<Recording> recordings, int rate)
      throws IOException {
    Trials trials = new Trials(model.language(), 1);
    float[] buffer = new float[rate];
    for (Recording recording : recordings) {
      try (AudioReader audio = AudioReader.open(recording.audio(), rate);
          Session session = model.newSession(rate, Options.DEFAULT)) {
        List<Segment> segments = new ArrayList<>();
        for (int count = audio.read(buffer); count >= 0; count = audio.read(buffer)) {
          segments.addAll(session.accept(buffer, count));
        }
        segments.addAll(session.finish());
        trials.add(recording, Optional.of(new Transcript(segments, audio.warnings())));
      }
    }
    return trials.evaluate().total();
  }
}
