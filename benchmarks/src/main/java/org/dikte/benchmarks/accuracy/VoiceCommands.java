package org.dikte.benchmarks.accuracy;

import it.unimi.dsi.fastutil.shorts.ShortArrayList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.dikte.app.Console;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Pcm;
import org.dikte.benchmarks.Table;
import org.dikte.benchmarks.Workspace;
import org.dikte.benchmarks.synthesis.Archive;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.recognizer.Draft;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Session;
import org.dikte.reports.commands.Action;
import org.dikte.reports.commands.CommandListener;
import org.dikte.reports.commands.Commands;
import org.dikte.reports.commands.Tape;
import org.dikte.reports.templates.Template;
import org.dikte.reports.templates.TemplateFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How many commands are heard, and how many short phrases of reports are taken for one. */
@Command(
    name = "commands",
    description = "Voice commands among short phrases, in synthetic speech.")
public final class VoiceCommands implements Benchmark {
  private static final int RATE = 16_000;
  private static final int SHORT_PHRASES = 40;
  private static final double NOISE = 20;

  @Mixin private Workspace workspace = new Workspace();

  @Option(names = "--language", paramLabel = "CODE", description = "en by flite, tr by espeak-ng.")
  private String language = "en";

  private final Random random = new Random(2);

  /** Something to say, and the command that it is, if it is one. */
  private record Trial(String words, Optional<Action> action) {}

  private interface Search {
    Optional<org.dikte.reports.commands.Command> match(Draft draft) throws IOException;
  }

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Model model = Model.bundled(language);
    List<String> names =
        TemplateFile.bundled(model.language()).stream().map(Template::name).toList();
    Commands commands = Commands.of(model.language()).withTemplates(names);
    CommandListener listener = commands.listener(model);
    List<String> phrases = shortPhrases(model);
    Table table = new Table("voice", "search", "commands heard", "phrases taken for one");
    for (String voice :
        language.equals("en") ? List.of("slt", "rms", "awb", "kal16") : List.of(language)) {
      List<Trial> trials = trials(commands, names, phrases, new Verbalizer(model.language()));
      ShortArrayList audio = new ShortArrayList();
      List<List<Draft>> drafts = hear(model, voice, trials, audio);
      Tape tape =
          new Tape(
              RATE,
              (start, end) ->
                  audio.subList(sample(start), Math.min(audio.size(), sample(end))).toShortArray());
      table.add(
          row(
              voice,
              "first only",
              trials,
              drafts,
              draft -> draft.heard().flatMap(commands::match)));
      table.add(
          row(voice, "with the second", trials, drafts, draft -> listener.match(draft, tape)));
    }
    table.print(console);
  }

  /** Parts of the pack's reports, of up to four words, that stand between two marks. */
  private static List<String> shortPhrases(Model model) throws IOException {
    return Archive.shuffled(List.of(model.language().resolve("reports")), 2).stream()
        .flatMap(report -> Arrays.stream(report.text().split("[.,:;\\n]")))
        .map(phrase -> model.language().fold(phrase.strip()))
        .filter(phrase -> phrase.matches("\\p{L}{3,}( \\p{L}+){0,3}"))
        .distinct()
        .toList();
  }

  private List<Trial> trials(
      Commands commands, List<String> names, List<String> phrases, Verbalizer verbalizer) {
    List<Trial> trials = new ArrayList<>();
    for (Map.Entry<Action, List<String>> entry : commands.phrases().entrySet()) {
      for (String phrase : entry.getValue()) {
        String written =
            phrase
                .replace("<words>", any(phrases))
                .replace("<template>", any(names))
                .replace("<number>", String.valueOf(1 + random.nextInt(5)))
                .replace("<letters>", "");
        List<String> words = verbalizer.speak(written).stream().map(SpokenWord::word).toList();
        trials.add(new Trial(String.join(" ", words), Optional.of(entry.getKey())));
      }
    }
    for (int i = 0; i < SHORT_PHRASES; i++) {
      trials.add(random.nextInt(trials.size()), new Trial(any(phrases), Optional.empty()));
    }
    return trials;
  }

  /** Says the trials into one live session, with a pause after each, and keeps the audio. */
  private List<List<Draft>> hear(
      Model model, String voice, List<Trial> trials, ShortArrayList audio)
      throws IOException, InterruptedException {
    List<List<Draft>> drafts = new ArrayList<>();
    Path wav = workspace.file("command.wav");
    try (Session session = model.newSession(RATE, Options.DEFAULT.withNBest(Commands.N_BEST))) {
      for (Trial trial : trials) {
        workspace.prepare(
            language.equals("en")
                ? List.of("flite", "-voice", voice, "-t", trial.words(), "-o", wav)
                : List.of("espeak-ng", "-v", voice, "-w", wav, trial.words()));
        float[] speech = Pcm.samples(wav, RATE);
        short[] samples = new short[speech.length + RATE];
        for (int i = 0; i < samples.length; i++) {
          double noisy = (i < speech.length ? speech[i] : 0) + NOISE * random.nextGaussian();
          samples[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, noisy));
        }
        audio.addElements(audio.size(), samples);
        drafts.add(session.acceptDrafts(samples, samples.length));
      }
    }
    return drafts;
  }

  private static String[] row(
      String voice, String search, List<Trial> trials, List<List<Draft>> drafts, Search by)
      throws IOException {
    int heard = 0;
    int taken = 0;
    for (int i = 0; i < trials.size(); i++) {
      Optional<Action> meant = trials.get(i).action();
      List<Action> found = new ArrayList<>();
      for (Draft draft : drafts.get(i)) {
        by.match(draft).ifPresent(command -> found.add(command.action()));
      }
      heard += meant.isPresent() && found.equals(List.of(meant.get())) ? 1 : 0;
      taken += meant.isEmpty() && !found.isEmpty() ? 1 : 0;
    }
    return new String[] {
      voice,
      search,
      heard + " of " + (trials.size() - SHORT_PHRASES),
      taken + " of " + SHORT_PHRASES
    };
  }

  private static int sample(long millis) {
    return (int) (millis * RATE / 1000);
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
