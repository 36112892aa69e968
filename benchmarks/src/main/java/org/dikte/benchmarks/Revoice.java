package org.dikte.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.dikte.app.Console;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.corpora.text.OneLine;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Makes a set of dictations again in other voices, which guess the medical words by themselves. */
@Command(name = "revoice", description = "Have Piper voices read the words of a manifest.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Revoice implements Benchmark {
  /** The last word of a mark's name, and what makes a voice pause as for that mark. */
  private static final Map<String, String> PAUSES =
      Map.of(
          "period",
          ".",
          "paragraph",
          ".",
          "line",
          ".",
          "comma",
          ",",
          "colon",
          ",",
          "semicolon",
          ",");

  /** An acronym, unless it starts with an article. Hyphens make a voice name its letters. */
  private static final Pattern LETTERS =
      Pattern.compile("(?<![\\w'])(?!a [a-z] [a-z]\\b)[a-z]( [a-z]\\b)+");

  @Mixin private final Rows dictations = new Rows();

  @Option(
      names = "--voice",
      required = true,
      paramLabel = "FILE",
      description = "A voice's .onnx file, with its .onnx.json beside it. Several take turns.")
  private List<Path> voices;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Gets manifest.tsv and the audio.")
  private Path out;

  @Mixin private final Workspace workspace = new Workspace();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    if (Files.exists(out.resolve("manifest.tsv"))) {
      throw new InputException(out, "there is a manifest here already; choose another folder");
    }
    Files.createDirectories(out);
    Verbalizer verbalizer = new Verbalizer(LanguagePack.load("en"));
    List<String> jobs = new ArrayList<>();
    List<String> rows = new ArrayList<>(List.of("id\taudio\tspeaker\ttext\twritten"));
    for (Recording recording : dictations.read()) {
      Path voice = voices.get(jobs.size() % voices.size());
      String audio = rows.size() + ".wav";
      String written = OneLine.unescape(recording.columns().getOrDefault("written", ""));
      String script = script(recording.text(), verbalizer.speak(written));
      jobs.add(voice + "\t" + out.resolve(audio) + "\t" + script);
      rows.add(
          String.join(
              "\t",
              recording.id(),
              audio,
              PathUtils.getBaseName(voice),
              recording.text(),
              OneLine.escape(written)));
    }
    PythonPeer.NEURAL.install(workspace);
    workspace.prepare(
        PythonPeer.NEURAL.command("speak.py", Files.write(workspace.file("scripts.tsv"), jobs)));
    console.tell("wrote " + Files.write(out.resolve("manifest.tsv"), rows));
  }

  /** The words that were said, with a pause wherever the report has a mark, said or not. */
  static String script(String said, List<SpokenWord> report) {
    List<String> words = report.stream().map(SpokenWord::word).toList();
    Iterator<SpokenWord> written = report.iterator();
    StringBuilder script = new StringBuilder();
    for (Alignment.Step step : Alignment.of(words, List.of(said.split(" ", -1))).steps()) {
      if (step.kind() != Alignment.Kind.DELETION) {
        script.append(' ').append(step.hypothesis());
      }
      boolean mark = step.kind() != Alignment.Kind.INSERTION && written.next().mark();
      if (mark && !script.isEmpty() && Character.isLetter(script.charAt(script.length() - 1))) {
        script.append(PAUSES.getOrDefault(step.reference(), ""));
      }
    }
    String spelled =
        LETTERS
            .matcher(script.toString().strip())
            .replaceAll(letters -> letters.group().replace(' ', '-').toUpperCase(Locale.ROOT));
    return Pattern.compile("(^|\\. )[a-z]")
        .matcher(spelled)
        .replaceAll(start -> start.group().toUpperCase(Locale.ROOT));
  }
}
