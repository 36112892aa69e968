package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.dikte.recognizer.Model;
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
  private static Model model;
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
    model = Model.bundled("en");
    sentence = Clip.SENTENCE.signal(folder);
    words = Timed.parse(ctm(sentence.write(folder.resolve("clean.wav")), 1));
    assertThat(words).map(Timed::word).containsExactly(Clip.SENTENCE.said.split(" "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-ar 8000",
        "-ar 8000 -c:a pcm_mulaw",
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
        "-c:a aac -b:a 64k -f ipod",
        "-c:a libopus -f ogg",
        "-c:a libopus -f webm",
        "-metadata title=listed -seekable 0 -f wav"
      })
  void anyEncodingGivesTheSameWordsWhateverTheName(String encoding) throws IOException {
    Processes.tool(folder, "ffmpeg -v error -y -i clean.wav " + encoding + " coded.wav");

    assertThat(spoken(folder.resolve("coded.wav"))).isEqualTo(new Run(0, SAID, ""));
    assertThat(model.transcribe(folder.resolve("coded.wav")).text()).isEqualTo(Clip.SENTENCE.said);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void aSpreadsheetsManifestGivesTheSameAsACleanOne(String encoding) throws IOException {
    sentence.write(Files.createDirectories(folder.resolve("day 1")).resolve("a;b.wav"));
    String said = Clip.SENTENCE.said;
    Path clean =
        Files.writeString(
            folder.resolve("clean.tsv"),
            "id\taudio\tspeaker\ttext\nrené\tday 1/a;b.wav\tzoé\t" + said + "\n");
    Path saved =
        Files.writeString(
            folder.resolve("saved.csv"),
            "Dictées du lundi;;;\r\n\r\nID;Audio ;Speaker;Text\r\n;;;\r\nrené;\"day 1\\a;b.wav\";zoé;"
                + said,
            Charset.forName(encoding));

    assertThat(Run.dikte("transcribe", "--format", "spoken", "--manifest", saved))
        .isEqualTo(new Run(0, "rené\t" + SAID, ""));
    assertThat(Run.dikte("evaluate", "--json", "--manifest", saved))
        .isEqualTo(Run.dikte("evaluate", "--json", "--manifest", clean));
  }

  @Test
  void evaluateAndTheJavaApiTakeSilentAndCutOffFilesAsTranscribeDoes() throws IOException {
    Path empty = Signal.zeros(0).write(folder.resolve("empty.wav"));
    Path cut = sentence.then(Signal.zeros(3)).write(folder.resolve("short.wav"));
    Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), (int) Files.size(cut) * 2 / 3));
    Path manifest =
        Files.writeString(folder.resolve("odd.csv"), "audio,text\nempty.wav,no\nshort.wav," + SAID);

    Run run = Run.dikte("evaluate", "--json", "--manifest", manifest);

    assertThat(run.status()).isZero();
    assertThat(run.json().findValue("deletions").asInt()).isOne();
    assertThat(run.err()).contains(cut + ": the recording is cut off");
    assertThat(model.transcribe(empty).words()).isEmpty();
    assertThat(model.transcribe(cut).warnings()).singleElement().asString().contains("cut off");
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
