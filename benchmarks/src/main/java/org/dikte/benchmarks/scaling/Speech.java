package org.dikte.benchmarks.scaling;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.dikte.benchmarks.ManifestFile;
import org.dikte.benchmarks.Pcm;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.synthesis.Excerpt;
import org.dikte.benchmarks.synthesis.Flite;
import org.dikte.benchmarks.synthesis.Script;
import org.dikte.benchmarks.synthesis.SyntheticSet;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.text.Verbalizer;

/** The inputs that are audio. All of it is synthetic, in flite's voices. */
final class Speech {
  private static final List<String> WORDS = List.of("left", "right", "lung", "liver", "normal");
  private static final List<String> SPEAKERS = List.of("slt", "rms", "awb", "kal16");

  private Speech() {}

  /** A manifest of excerpts of about 20 s in one voice, with their spoken and written text. */
  static Path dictations(List<Report> reports, int count, Verbalizer verbalizer, Path folder)
      throws IOException {
    var random = new SplittableRandom(count);
    List<Script> scripts =
        Script.of(Excerpt.oneEach(reports, count, new SplittableRandom(1)), verbalizer, random)
            .stream()
            .map(script -> script.readBy("rms"))
            .toList();
    return SyntheticSet.write(folder, scripts, new Flite(word -> Optional.empty()), Map.of());
  }

  /** A file of the dictations, one after another. */
  static Path recording(Path dictations, int seconds, Path path) throws IOException {
    List<Path> files =
        Manifest.read(TextFile.of(dictations)).stream().map(Recording::audio).toList();
    return Pcm.writeLoop(files, seconds, Path.of(path + ".wav"));
  }

  /** A manifest of one row, which has the audio and the text of several dictations. */
  static Path joined(Path dictations, int count, Path path) throws IOException {
    List<Recording> rows = Manifest.read(TextFile.of(dictations)).subList(0, count);
    var samples = new ByteArrayOutputStream();
    for (Recording row : rows) {
      samples.writeBytes(Pcm.decode(row.audio()));
    }
    Path wav = Pcm.write(samples.toByteArray(), Path.of(path + ".wav"));
    String text = rows.stream().map(Recording::text).collect(joining(" "));
    return ManifestFile.write(
        List.of(new Recording("long", wav, "", text, Map.of())), Path.of(path + ".csv"));
  }

  /** A manifest in which each speaker says each word at several speeds. */
  static Path wordTakes(int count, Path folder) throws IOException, InterruptedException {
    Path plain = Files.createDirectories(folder).resolve("plain.wav");
    int takes = count / WORDS.size() / SPEAKERS.size();
    List<Recording> rows = new ArrayList<>();
    for (String speaker : SPEAKERS) {
      for (String word : WORDS) {
        Usage.of(
            List.of("flite", "-voice", speaker, "-t", word, "-o", plain), folder.resolve("flite"));
        byte[] samples = Pcm.decode(plain);
        for (int take = 0; take < takes; take++) {
          String id = speaker + "-" + word + "-" + take;
          byte[] varied = Pcm.atSpeed(samples, 0.9 + 0.2 * take / takes);
          rows.add(
              new Recording(
                  id, Pcm.write(varied, folder.resolve(id + ".wav")), speaker, word, Map.of()));
        }
      }
    }
    return ManifestFile.write(rows, folder.resolve("manifest.csv"));
  }
}
