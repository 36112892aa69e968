package org.dikte.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.text.OneLine;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Transcript;
import org.dikte.reports.Ctm;
import org.dikte.reports.ReportJson;
import org.dikte.reports.Reporter;
import org.dikte.reports.Subtitles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code dikte transcribe}: recordings to reports. */
@Command(
    name = "transcribe",
    description = {
      "Turn recordings into reports.",
      "With a manifest, each row gives a line of id, tab and text; line breaks are written \\n."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TranscribeCommand extends Subcommand {
  private enum Format {
    REPORT,
    SPOKEN,
    JSON,
    SRT,
    VTT,
    CTM
  }

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "AUDIO",
      description = "WAV, FLAC, MP3 or Ogg files; others need ffmpeg.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--manifest",
      paramLabel = "FILE",
      description = "A table with the columns id and audio.")
  private @Nullable Path manifest;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "report (the default), spoken (the words as said), json, srt, vtt or ctm.")
  private Format format = Format.REPORT;

  @Mixin private final Batch batch = new Batch();
  @Mixin private final StyleChoice style = new StyleChoice();

  @Override
  protected int run(Console console) throws IOException {
    if (files.isEmpty() == (manifest == null)) {
      throw new ParameterException(spec.commandLine(), "Give either audio files or --manifest");
    }
    batch.check();
    List<Recording> recordings = new ArrayList<>();
    if (manifest != null) {
      recordings.addAll(Manifest.read(textFile(manifest)));
    }
    for (Path file : files) {
      recordings.add(new Recording(file.toString(), file, "", "", Map.of()));
    }
    Model model = batch.loadModel(console);
    Reporter reporter = new Reporter(model, style.formatter(model.language(), encoding()));
    return batch.run(
        model,
        cluster(),
        recordings,
        format == Format.JSON,
        console,
        (recording, transcript) -> {
          String id = recording.id();
          if (transcript.isPresent()) {
            print(console, id, render(id, transcript.get(), reporter));
          } else if (manifest != null && format != Format.CTM) {
            print(console, id, "");
          }
        });
  }

  private String render(String id, Transcript transcript, Reporter reporter) {
    return switch (format) {
      case REPORT -> reporter.report(transcript).text();
      case SPOKEN -> transcript.text();
      case JSON -> ReportJson.of(id, reporter.report(transcript), batch.nBest());
      case SRT -> Subtitles.srt(reporter.report(transcript));
      case VTT -> Subtitles.vtt(reporter.report(transcript));
      case CTM -> Ctm.of(id, transcript);
    };
  }

  private void print(Console console, String id, String text) {
    if (format == Format.CTM) {
      console.out().print(text);
    } else if (manifest != null) {
      console.print(id + "\t" + (format == Format.JSON ? text : OneLine.escape(text)));
    } else if (files.size() == 1 || format == Format.JSON) {
      console.print(text.stripTrailing());
    } else {
      console.print("==> " + id + " <==\n" + text.stripTrailing() + "\n");
    }
    console.out().flush();
  }
}
