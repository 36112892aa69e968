package org.dikte.learning.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32C;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.WholeRecording;
import org.dikte.acoustic.training.Draft;
import org.dikte.acoustic.training.Seed;
import org.dikte.acoustic.training.SphinxFiles;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.WholeFile;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.profile.Observer;
import org.dikte.learning.training.Plan.Kind;
import org.dikte.learning.training.Plan.Pass;
import org.dikte.recognizer.Workers;

/**
 * Trains an acoustic model from recordings and their text, and writes it as Sphinx's files. A run
 * that is started again with the same inputs goes on from its last pass. Neither that nor the
 * number of threads changes the model.
 */
public final class AcousticTrainer {
  /** Monophones have so few parameters that more than two hours would only take longer. */
  private static final int MONOPHONE_FRAMES = 720_000;

  private final Recipe recipe;
  private final Scripts scripts;
  private final Workers workers;
  private final Observer observer;

  /** The recordings that can be, or were, learned from, and how many others there are. */
  public record Data(int recordings, int leftOut, int speakers, double minutes) {}

  /** What a run made. The senones count those of the plain phones too. */
  public record Summary(Data data, int passes, int senones, int gaussiansPerSenone) {}

  /** The observer is told of each fault in the data. */
  public AcousticTrainer(Recipe recipe, Scripts scripts, Workers workers, Observer observer) {
    this.recipe = recipe;
    this.scripts = scripts;
    this.workers = workers;
    this.observer = observer;
  }

  /** Makes the checks that come before training, and writes nothing. */
  public Data check(List<Recording> recordings) throws IOException {
    DataCheck check = new DataCheck(recordings, scripts, observer);
    List<Sound> sounds = new ArrayList<>();
    observer.begin("Reading audio", check.audio().size());
    workers.inOrder(
        check.audio(),
        file -> Sound.of(file, recipe.frontEnd()).withoutFeatures(),
        (file, sound) -> {
          sounds.add(sound);
          observer.step();
        });
    return data(check.takes(sounds, recipe.phones()), recordings);
  }

  /**
   * Trains into a folder. A model that an earlier run left there stays until the new one is ready.
   *
   * @throws InputException if no recording can be learned from
   */
  public Summary train(List<Recording> recordings, Path folder) throws IOException {
    try (WorkFolder work = WorkFolder.open(folder)) {
      DataCheck check = new DataCheck(recordings, scripts, observer);
      Path run = work.forRun(fingerprint(check));
      List<Sound> sounds =
          FeatureFiles.of(check.audio(), recipe.frontEnd(), run, workers, observer);
      List<Take> takes = requireSome(check.takes(sounds, recipe.phones()));
      Checkpoint last = runPlan(Plan.of(recipe, frames(takes)), takes, run);
      for (Take take : takes) {
        if (last.misfits().contains(take.recording().id())) {
          check.leaveOut(take.recording(), "its text is not what is heard; listen to it");
        }
      }
      List<Take> used = without(last.misfits(), takes);
      work.publish(write(last, used, Files.createDirectories(run.resolve("finished"))));
      Draft model = last.model();
      return new Summary(
          data(used, recordings),
          last.passesDone(),
          model.senoneCount(),
          model.gaussiansPerSenone());
    } catch (IOException e) {
      throw WholeFile.unwritten(folder, e);
    }
  }

  private Checkpoint runPlan(Plan plan, List<Take> takes, Path run) throws IOException {
    List<Pass> passes = plan.passes();
    Optional<Checkpoint> saved = Checkpoint.read(run, observer);
    saved.ifPresent(
        state ->
            observer.tell("going on after pass " + state.passesDone() + " of " + passes.size()));
    Checkpoint state = saved.orElseGet(() -> new Checkpoint(start(takes), List.of(), Set.of()));
    observer.begin("Training", passes.size() - state.passesDone());
    for (Pass pass : passes.subList(state.passesDone(), passes.size())) {
      state = runPass(pass, plan.senones(), state, requireSome(without(state.misfits(), takes)));
      state.write(run);
      observer.step();
    }
    return state;
  }

  private Checkpoint runPass(Pass pass, int senones, Checkpoint state, List<Take> takes) {
    Draft model = state.model();
    if (model.gaussiansPerSenone() < pass.gaussians()) {
      model = model.split(pass.gaussians());
    }
    boolean early = pass.kind() == Kind.FLAT_START || pass.kind() == Kind.MONOPHONES;
    Sweep sweep = new Sweep(model, early ? sample(takes) : takes, workers);
    Draft next = pass.kind() == Kind.TREES ? sweep.tie(senones) : sweep.reestimate(pass.kind());
    String line =
        String.format(
            Locale.ROOT,
            "pass %d, %s, %d senones x %d%s",
            state.passesDone() + 1,
            pass.kind().title,
            next.senoneCount(),
            next.gaussiansPerSenone(),
            pass.kind() == Kind.FLAT_START ? "" : ": " + sweep.outcome());
    return state.after(next, line, sweep.misfits());
  }

  private Draft start(List<Take> takes) {
    Draft flat = Draft.flat(recipe.phones(), sample(takes).stream().map(Take::speech).toList());
    Seed seed = recipe.seed();
    return seed == null ? flat : seed.replace(flat);
  }

  private Path write(Checkpoint last, List<Take> used, Path folder) throws IOException {
    float[] mean = new float[FeatureSettings.CEPSTRA];
    for (Take take : used) {
      for (int d = 0; d < mean.length; d++) {
        mean[d] += take.sound().mean().get(d) / used.size();
      }
    }
    int hmms = SphinxFiles.write(last.model(), recipe.frontEnd(), mean, folder);
    if (hmms > SphinxFiles.POCKETSPHINX_MAX_HMMS) {
      observer.tell("with " + hmms + " HMMs this is too large for PocketSphinx; lower --senones");
    }
    Files.writeString(folder.resolve(WorkFolder.LOG), String.join("\n", last.log()) + "\n");
    return folder;
  }

  /** Differs if anything does that the model depends on. Audio is known by its size and time. */
  private String fingerprint(DataCheck check) {
    Seed seed = recipe.seed();
    CRC32C checksum = new CRC32C();
    List<Object> settings =
        List.of(
            recipe.phones().names(),
            WholeRecording.frontEndParameters(recipe.frontEnd()),
            seed == null ? "flat" : seed.fingerprint(),
            recipe.senones(),
            recipe.gaussians());
    checksum.update(settings.toString().getBytes(UTF_8));
    check
        .scripts()
        .forEach(
            (recording, script) -> {
              File audio = recording.audio().toAbsolutePath().normalize().toFile();
              var row =
                  List.of(recording.id(), audio, audio.length(), audio.lastModified(), script);
              checksum.update(row.toString().getBytes(UTF_8));
            });
    return check.scripts().size() + "-" + Long.toHexString(checksum.getValue());
  }

  /** Evenly spread takes, enough for monophones. */
  private static List<Take> sample(List<Take> takes) {
    int stride = (int) (frames(takes) / MONOPHONE_FRAMES) + 1;
    List<Take> sample = new ArrayList<>();
    for (int i = 0; i < takes.size(); i += stride) {
      sample.add(takes.get(i));
    }
    return sample;
  }

  private static List<Take> without(Set<String> ids, List<Take> takes) {
    return takes.stream().filter(take -> !ids.contains(take.recording().id())).toList();
  }

  private static List<Take> requireSome(List<Take> takes) throws InputException {
    if (takes.isEmpty()) {
      throw new InputException("no recording can be learned from; each needs the words it holds");
    }
    return takes;
  }

  private static long frames(List<Take> takes) {
    return takes.stream().mapToLong(Take::frameCount).sum();
  }

  private static Data data(List<Take> used, List<Recording> all) {
    long speakers = used.stream().map(take -> take.recording().speaker()).distinct().count();
    double minutes = frames(used) * FeatureSettings.FRAME_MILLIS / 60_000.0;
    return new Data(used.size(), all.size() - used.size(), (int) speakers, minutes);
  }
}
