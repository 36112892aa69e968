package org.dikte.benchmarks.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.dikte.acoustic.features.Segmenter;
import org.dikte.acoustic.features.Stretch;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.benchmarks.Workspace;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.lattice.HiddenMarks;
import org.dikte.recognizer.lattice.History;
import org.dikte.recognizer.lattice.Rescorer;
import org.dikte.recognizer.lattice.RescoringOptions;
import org.dikte.recognizer.lattice.WordGraph;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.NgramGrammar;
import org.dikte.recognizer.search.PersonalNgrams;
import org.dikte.recognizer.search.Search;
import org.dikte.recognizer.search.SearchOptions;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The stages of recognition with the bundled model, each given the finished output of the one
 * before. The scorers score every senone, whereas a search asks only for the phones in its beam.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@SuppressWarnings("NullAway.Init") // JMH calls load first.
public class HotLoops {
  static final Path AUDIO = Workspace.checkout("samples/chest.wav");
  private static final int LONGEST_SECONDS = 30;

  private ModelParts parts;
  private float[] samples;
  private int sampleCount;
  private Stretch stretch;
  private long allPhones;
  private StoredScores stored;
  private Search search;
  private Lattice lattice;
  private Rescorer rescorer;

  /** Scores that cost nothing, by frame and senone. */
  private record StoredScores(List<int[]> frames) implements AcousticScores {
    @Override
    public int frameCount() {
      return frames.size();
    }

    @Override
    public int[] score(int frame, long phones) {
      return frames.get(frame);
    }
  }

  @Setup
  public void load() throws IOException {
    parts = ModelFolder.bundled("en").readParts();
    int rate = parts.acoustic().settings().sampleRate();
    samples = new float[LONGEST_SECONDS * rate];
    try (AudioReader audio = AudioReader.open(AUDIO, rate)) {
      sampleCount = audio.read(samples);
    }
    List<Stretch> stretches = frontEnd();
    if (stretches.size() != 1) {
      throw new IllegalStateException(AUDIO + " must be one stretch of speech");
    }
    stretch = stretches.get(0);
    allPhones = AcousticScores.allPhones(parts.acoustic().hmms().phones().size());
    AcousticScores scores = parts.acoustic().score(stretch);
    stored = new StoredScores(new ArrayList<>());
    for (int frame = 0; frame < scores.frameCount(); frame++) {
      stored.frames().add(scores.score(frame, allPhones).clone());
    }
    var grammar = new NgramGrammar(parts.firstPass(), 0);
    search =
        new Search(parts.acoustic().hmms(), parts.pronunciations(), grammar, SearchOptions.DEFAULT);
    lattice = search();
    rescorer =
        new Rescorer(
            parts.rescoring(),
            PersonalNgrams.NONE,
            new HiddenMarks(ids(parts.language().hiddenMarks())),
            ids(List.copyOf(parts.language().filledPauses())),
            RescoringOptions.DEFAULT);
  }

  @Benchmark
  public List<Stretch> frontEnd() {
    List<Stretch> stretches = new ArrayList<>();
    var segmenter =
        new Segmenter(parts.acoustic().settings(), LONGEST_SECONDS * 1000, stretches::add);
    segmenter.accept(samples, sampleCount);
    segmenter.finish();
    return stretches;
  }

  @Benchmark
  public void vectorScorer(Blackhole sink) {
    scoreAll(sink);
  }

  /** The same code falls back to plain kernels in a JVM without the incubator module. */
  @Benchmark
  @Fork(
      value = 1,
      jvmArgsAppend = {})
  public void plainScorer(Blackhole sink) {
    scoreAll(sink);
  }

  @Benchmark
  public Lattice search() {
    return search.decode(stored, parts.firstPass().startState());
  }

  @Benchmark
  public WordGraph rescoring() {
    var start = new History(parts.rescoring().startState(), Vocabulary.START, 0);
    return rescorer.rescore(lattice, start, word -> 0);
  }

  private void scoreAll(Blackhole sink) {
    AcousticScores scores = parts.acoustic().score(stretch);
    for (int frame = 0; frame < scores.frameCount(); frame++) {
      sink.consume(scores.score(frame, allPhones));
    }
  }

  private int[] ids(List<String> words) {
    Vocabulary vocabulary = parts.rescoring().vocabulary();
    return words.stream().filter(vocabulary::contains).mapToInt(vocabulary::id).toArray();
  }
}
