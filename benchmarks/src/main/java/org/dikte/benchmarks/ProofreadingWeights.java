package org.dikte.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dikte.app.Console;
import org.dikte.app.EngineChoice;
import org.dikte.benchmarks.synthesis.Archive;
import org.dikte.corpora.archive.Passage;
import org.dikte.corpora.archive.ReportCleaner;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.Sections;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.model.BundledModel;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.reports.correction.Corrector;
import org.dikte.reports.correction.CorrectorTraining;
import org.dikte.reports.flags.Flagger;
import org.dikte.reports.flags.FlaggerTraining;
import org.dikte.reports.flags.Task;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Sample;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.TrainedFolder;
import org.dikte.reports.proofreading.pairs.Material;
import org.dikte.reports.proofreading.pairs.PairMaker;
import org.dikte.reports.proofreading.pairs.Strategy;
import org.dikte.reports.proofreading.sounds.Channel;
import org.dikte.reports.proofreading.sounds.SoundAlikes;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Makes a pack's weights for flags and correction, from the pack's own text alone. Every sixth file
 * of reports is left out of a copy of the bundled model, and is what the pairs are made from. For
 * English, synthetic voices also read those reports and some prose to both engines, with that model
 * and with one that knows no radiology.
 */
@Command(
    name = "proofreading-weights",
    description = "Train the bundled weights of flag and correct, and write them into the pack.")
final class ProofreadingWeights implements Benchmark {
  private static final String PACKS = "corpora/src/main/resources/org/dikte/languages";
  private static final String PROSE = "benchmarks/model-written-prose.txt";
  private static final int HELD_OUT_EVERY = 6;
  private static final int DICTATIONS = 360;
  private static final int GENERAL_DICTATIONS = 240;

  /** Piper and the network are slow, so they get fewer. */
  private static final int SLOW_DICTATIONS = 50;

  private static final double SPLIT_SHARE = 0.25;

  @Mixin private final Workspace workspace = new Workspace();

  @Option(names = "--language", paramLabel = "CODE", description = "English must be made first.")
  private String language = "en";

  @Option(names = "--only", paramLabel = "KIND", description = "Either flags or correction.")
  private String only = "";

  @Option(
      names = "--voice",
      paramLabel = "FILE",
      description = "Piper's en_US-ljspeech-medium.onnx, which the English flags need.")
  private @Nullable Path voice;

  @Mixin private final EngineChoice engine = new EngineChoice();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Path kept = workspace.file("pack-" + language);
    Path heldOut = workspace.file("held-out-" + language);
    Path models = workspace.file("models-" + language);
    Path keptReports = kept.resolve("org/dikte/languages/" + language + "/reports");
    if (!Files.exists(models.resolve(language))) {
      divide(kept, keptReports, heldOut);
      buildModels(kept, models);
    }
    TextModel model = new TextModel(ModelFolder.open(models.resolve(language)));
    Material material = new Material(model, texts(keptReports), texts(heldOut), List.of());
    if (language.equals("en")) {
      trainEnglish(material, heldOut);
    } else {
      SoundAlikes soundAlikes =
          new SoundAlikes(model, Channel.read(place(Corrector.FOLDER, "en"), model));
      trainCorrector(material, soundAlikes, List.of());
      if (wanted(Flagger.FOLDER)) {
        finish(new FlaggerTraining(material, soundAlikes), material);
      }
    }
    console.tell("wrote the weights into " + Workspace.checkout(PACKS).resolve(language));
  }

  private void trainEnglish(Material material, Path heldOut)
      throws IOException, InterruptedException {
    List<Recording> all = speak("speech", "synthesize", heldOut, "--count", DICTATIONS);
    TextModel model = material.model();
    TextModel general = new TextModel(Hearings.generalModel(workspace));
    List<Pair> foreign =
        Hearings.of(
            all.subList(0, GENERAL_DICTATIONS),
            general.recognizer(),
            false,
            workspace.file("own-general.jsonl"));
    List<Pair> own = hear(all, model.recognizer(), "own");
    List<Pair> plain =
        foreign.stream()
            .map(pair -> new Pair(pair.origin(), pair.asr(), pair.reference()))
            .toList();
    Channel channel = Channel.untrained(model).learn(Sample.of(plain, model));
    SoundAlikes soundAlikes = new SoundAlikes(model, channel);
    trainCorrector(material, soundAlikes, Stream.concat(plain.stream(), own.stream()).toList());
    if (wanted(Flagger.FOLDER)) {
      FlaggerTraining training = new FlaggerTraining(material, soundAlikes);
      training.add(training.prepare(plain), Task.WORDS);
      training.add(training.prepare(own), Task.WORDS);
      training.add(training.prepare(restyled(own, model)), Task.HEARD_WORDS);
      SoundAlikes everyday = new SoundAlikes(general, channel);
      training.add(training.prepare(foreign, everyday), Task.HEARD_WORDS);
      addOtherVoicesAndNetwork(all, soundAlikes, everyday, training);
      finish(training, material);
    }
  }

  private void addOtherVoicesAndNetwork(
      List<Recording> reports, SoundAlikes medical, SoundAlikes everyday, FlaggerTraining training)
      throws IOException, InterruptedException {
    Optional<SpeechNetwork> network = engine.open(medical.model().language(), 1);
    if (voice == null || network.isEmpty()) {
      throw new InputException("the English flags need --voice, and \"dikte models install\"");
    }
    List<Recording> piper =
        speak(
            "speech-piper",
            "revoice",
            "--manifest",
            manifestOf("speech"),
            "--rows",
            SLOW_DICTATIONS,
            "--voice",
            voice);
    Model model = medical.model().recognizer();
    Model neural = model.withNetwork(network);
    List<Pair> pairs = hear(piper, model, "piper");
    pairs.addAll(hear(piper, neural, "piper-neural"));
    pairs.addAll(hear(reports.subList(0, SLOW_DICTATIONS), neural, "own-neural"));
    training.add(training.prepare(restyled(pairs, medical.model())), Task.HEARD_WORDS);

    List<Recording> prose =
        speak("prose", "synthesize", Workspace.checkout(PROSE), "--count", DICTATIONS);
    piper = speak("prose-piper", "revoice", "--manifest", manifestOf("prose"), "--voice", voice);
    model = everyday.model().recognizer();
    neural = model.withNetwork(network);
    pairs = hear(prose, model, "prose");
    pairs.addAll(hear(piper, model, "prose-piper"));
    pairs.addAll(hear(prose.subList(0, SLOW_DICTATIONS), neural, "prose-neural"));
    pairs.addAll(hear(piper, neural, "prose-piper-neural"));
    training.add(training.prepare(pairs, everyday), Task.HEARD_WORDS);
  }

  /** The pack has one style, but other writers make two words of some compounds, and edit them. */
  private static List<Pair> restyled(List<Pair> pairs, TextModel model) {
    Random random = new Random(1);
    List<Pair> restyled = new ArrayList<>();
    for (Pair pair : pairs) {
      List<String> words = new ArrayList<>();
      for (String word : Sections.split(pair.reference(), " ")) {
        words.addAll(random.nextDouble() < SPLIT_SHARE ? model.halves(word) : List.of(word));
      }
      String reference = String.join(" ", words);
      restyled.add(new Pair(pair.origin(), pair.asr(), pair.words(), reference, pair.study()));
    }
    return restyled;
  }

  /** The first half is heard as it is, and the second roughened. */
  private List<Pair> hear(List<Recording> recordings, Model model, String name) throws IOException {
    int half = recordings.size() / 2;
    List<Recording> second = recordings.subList(half, recordings.size());
    List<Pair> pairs =
        new ArrayList<>(
            Hearings.of(
                recordings.subList(0, half), model, false, workspace.file(name + "-clean.jsonl")));
    pairs.addAll(Hearings.of(second, model, true, workspace.file(name + "-rough.jsonl")));
    return pairs;
  }

  /** Makes a set of recordings with another benchmark, unless an earlier run has. */
  private List<Recording> speak(String name, Object... arguments)
      throws IOException, InterruptedException {
    Path manifest = manifestOf(name);
    if (!Files.exists(manifest)) {
      List<Object> command = new ArrayList<>(List.of(Workspace.checkout("benchmarks/run")));
      command.addAll(List.of(arguments));
      command.addAll(List.of("--out", workspace.file(name)));
      workspace.prepare(command);
    }
    return Manifest.read(TextFile.of(manifest));
  }

  private Path manifestOf(String name) throws IOException {
    return workspace.file(name).resolve("manifest.tsv");
  }

  private void trainCorrector(Material material, SoundAlikes soundAlikes, List<Pair> real)
      throws IOException {
    if (wanted(Corrector.FOLDER)) {
      PairMaker maker = new PairMaker(soundAlikes, material.heldOut());
      CorrectorTraining training = new CorrectorTraining(soundAlikes);
      Stream<List<Pair>> pairs =
          Stream.of(real, maker.clean(), maker.misheard(Strategy.SOUND_ALIKE));
      training
          .train(pairs.map(training::search).toList())
          .writeWeights(place(Corrector.FOLDER, language));
    }
  }

  /** A language without recordings takes the model for heard words from English. */
  private void finish(FlaggerTraining training, Material material) throws IOException {
    training.addMade(material.heldOut());
    training
        .finish(place(Flagger.FOLDER, "en"))
        .flagger()
        .writeWeights(place(Flagger.FOLDER, language));
  }

  private boolean wanted(TrainedFolder folder) {
    return only.isEmpty() || only.equals(folder.kind());
  }

  private static Path place(TrainedFolder folder, String code) throws IOException {
    return Files.createDirectories(Workspace.checkout(PACKS).resolve(code).resolve(folder.kind()));
  }

  private static void divide(Path kept, Path keptReports, Path heldOut) throws IOException {
    FileUtils.deleteDirectory(heldOut.toFile());
    FileUtils.copyDirectory(
        Workspace.checkout(PACKS).toFile(), kept.resolve("org/dikte/languages").toFile());
    try (Stream<Path> listed = Files.list(keptReports)) {
      List<Path> files = listed.sorted().toList();
      for (int at = HELD_OUT_EVERY - 1; at < files.size(); at += HELD_OUT_EVERY) {
        FileUtils.moveFileToDirectory(files.get(at).toFile(), heldOut.toFile(), true);
      }
    }
  }

  /** Runs the build's own recipe, with the copy of the packs first on the class path. */
  private void buildModels(Path packs, Path models) throws IOException, InterruptedException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    String classPath = packs + File.pathSeparator + System.getProperty("java.class.path");
    List<Object> command =
        new ArrayList<>(List.of(java, "-cp", classPath, BundledModel.class.getName(), models));
    command.addAll(Stream.of("en", language).distinct().toList());
    workspace.prepare(command);
  }

  private static List<String> texts(Path reports) throws IOException {
    return Archive.shuffled(List.of(reports), 1).stream()
        .flatMap(report -> ReportCleaner.clean(report.text()).stream())
        .map(Passage::text)
        .toList();
  }
}
