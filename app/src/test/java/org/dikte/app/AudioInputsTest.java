package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Recordings as users bring them, and the words that come out. */
class AudioInputsTest {
  private static final String SAID = Clip.SENTENCE.said + "\n";

  @TempDir static Path folder;
  private static Signal sentence;
  private static List<Timed> words;

  private record Timed(String word, double start, double end) {
    static List<Timed> parse(String ctm) {
      return ctm.lines().map(line -> line.split(" ")).map(Timed::ofCells).toList();
    }

    private static Timed ofCells(String[] cells) {
      double start = Double.parseDouble(cells[2]);
      return new Timed(cells[4], start, start + Double.parseDouble(cells[3]));
    }
  }

  @BeforeAll
  static void hearTheCleanSentence() throws IOException {
    sentence = Clip.SENTENCE.signal(folder);
    words = Timed.parse(ctm(sentence.write(folder.resolve("clean.wav")), 1));
    assertThat(words).map(Timed::word).containsExactly(Clip.SENTENCE.said.split(" "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-ar 11025",
        "-ar 22050 -c:a pcm_u8",
        "-ar 44100 -c:a pcm_s24le",
        "-ar 48000 -c:a pcm_s32le",
        "-c:a pcm_f32le",
        "-c:a pcm_alaw",
        "-c:a pcm_mulaw",
        "-c:a adpcm_ima_wav",
        "-af pan=stereo|c0=c0",
        "-af pan=stereo|c1=c0",
        "-ar 44100 -f mp3",
        "-c:a aac -b:a 64k -f ipod"
      })
  void anyEncodingGivesTheSameWordsWhateverTheName(String encoding) {
    Processes.tool(folder, "ffmpeg -v error -y -i clean.wav " + encoding + " coded.wav");

    assertThat(spoken(folder.resolve("coded.wav"))).isEqualTo(new Run(0, SAID, ""));
  }

  @Test
  void aCutOffFileGivesWhatIsThereAndAWarning() throws IOException {
    Path file = sentence.then(Signal.zeros(1)).then(sentence).write(folder.resolve("cut.wav"));
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length / 2 + 1));

    String warning = ": the recording is cut off: the file holds 3.0 s of 6.0 s\n";
    assertThat(spoken(file)).isEqualTo(new Run(0, SAID, "dikte: " + file + warning));
  }

  static Stream<Arguments> noSpeech() {
    Random random = new Random(1);
    double[] octaves = new double[10];
    return Stream.of(
        Arguments.of("empty", Signal.zeros(0)),
        Arguments.of("5 ms", sentence.between(1, 1.005)),
        Arguments.of("digital silence", Signal.zeros(5)),
        Arguments.of("white noise", Signal.of(5, i -> 30 * random.nextGaussian())),
        Arguments.of(
            "pink noise, by Voss's method",
            Signal.of(
                5,
                i -> {
                  octaves[Integer.numberOfTrailingZeros(i | 512)] = 30 * random.nextGaussian();
                  return Arrays.stream(octaves).sum();
                })),
        Arguments.of(
            "mains hum",
            Signal.of(
                5,
                i -> {
                  double phase = 2 * Math.PI * 50 * i / Signal.RATE;
                  return 1000 * Math.sin(phase) + 300 * Math.sin(3 * phase);
                })));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void noSpeech(String name, Signal signal) throws IOException {
    Run run = spoken(signal.write(folder.resolve("nothing.wav")));

    assertThat(run.out()).isEqualTo("\n");
    assertThat(run.status()).isZero();
  }

  @Test
  void veryQuietSpeechIsHeardWithAHint() throws IOException {
    Run run = spoken(sentence.times(0.01).write(folder.resolve("quiet.wav")));

    assertThat(run.out()).isEqualTo(SAID);
    assertThat(run.err()).contains("very quiet", "raise the input level");
  }

  @Test
  void clippedSpeechIsHeardWithAHint() throws IOException {
    Run run = spoken(sentence.times(8).write(folder.resolve("loud.wav")));

    assertThat(run.out()).isEqualTo(SAID);
    assertThat(run.err()).contains("clipped", "lower the input level");
  }

  @Test
  void aSentenceAfterHalfAMinuteOfZerosHasItsTrueTimes() throws IOException {
    Path file = Signal.zeros(30).then(sentence).write(folder.resolve("late.wav"));

    assertRepeats(ctm(file, 1), 1, 30, 0);
  }

  @Test
  void minutesWithPausesKeepTrueTimes() throws IOException {
    Signal once = sentence.then(Signal.zeros(4));
    Path file = once.repeated(28).write(folder.resolve("pauses.wav"));

    assertRepeats(ctm(file, 2), 28, 0, once.seconds());
  }

  @Test
  void minutesWithoutPausesKeepTrueTimesOnAnyNumberOfThreads() throws IOException {
    double start = words.get(0).start();
    Signal once = sentence.between(start, words.get(words.size() - 1).end());
    Path file = once.repeated(55).write(folder.resolve("breathless.wav"));

    String alone = ctm(file, 1);

    assertRepeats(alone, 55, -start, once.seconds());
    assertThat(List.of(ctm(file, 2), ctm(file, 4))).containsOnly(alone);
  }

  private static void assertRepeats(String ctm, int count, double shift, double period) {
    List<Timed> heard = Timed.parse(ctm);
    assertThat(String.join(" ", heard.stream().map(Timed::word).toList()))
        .isEqualTo((Clip.SENTENCE.said + " ").repeat(count).strip());
    double previousEnd = 0;
    for (int i = 0; i < heard.size(); i++) {
      double truth = shift + i / words.size() * period + words.get(i % words.size()).start();
      assertThat(heard.get(i).start())
          .as("word " + i)
          .isCloseTo(truth, within(0.1))
          .isGreaterThan(previousEnd - 0.001);
      previousEnd = heard.get(i).end();
    }
  }

  private static Run spoken(Path file) {
    return Run.dikte("transcribe", "--format", "spoken", file);
  }

  private static String ctm(Path file, int threads) {
    return Run.dikte("transcribe", "--format", "ctm", "--threads", threads, file).out();
  }
}
