package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dikte.app.Run.dikte;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dikte.acoustic.training.PhoneSet;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.learning.profile.Observer;
import org.dikte.learning.training.AcousticTrainer;
import org.dikte.learning.training.Recipe;
import org.dikte.learning.training.Scripts;
import org.dikte.recognizer.Workers;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Trains on {@link Hums}, once for all tests that only read the model. */
class AcousticCommandTest {
  private static final int RECORDINGS = 60;
  private static final String SAID = "sue tea ma me";
  private static final List<String> FILES =
      List.of(
          "mdef", "means", "variances", "mixture_weights", "transition_matrices", "feat.params");

  @TempDir static Path data;
  @TempDir Path folder;
  private static List<String> rows;
  private static Path manifest;
  private static Path sounds;
  private static Path model;
  private static Path unseen;

  @BeforeAll
  static void trainAndImport() throws IOException {
    rows = Hums.corpus(data, RECORDINGS);
    manifest = Files.write(data.resolve("train.tsv"), rows);
    sounds = data.resolve("sounds");
    Run run = train(manifest, sounds, "--threads", 1);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("60 recordings", "flat start", "import-model --acoustic");
    assertThat(run.err()).contains("no recording has these phones", "ZH");

    String unigrams = "-1 </s>\n-99 <s>\n-1 ma\n-1 me\n-1 sue\n-1 tea\n";
    Path arpa = data.resolve("words.arpa");
    Files.writeString(arpa, "\\data\\\nngram 1=6\n\n\\1-grams:\n" + unigrams + "\n\\end\\\n");
    model = data.resolve("model");
    Path words = data.resolve("words.dict");
    run =
        dikte(
            "import-model",
            "--acoustic",
            sounds,
            "--first-pass",
            arpa,
            "--lexicon",
            words,
            "--out",
            model);
    assertThat(run.status()).as(run.err()).isZero();
    unseen = Hums.say(SAID, new Random(2)).write(data.resolve("unseen.wav"));
  }

  @Test
  void dikteRecognisesWithTheModel() {
    assertThat(dikte("transcribe", "--model", model, "--format", "spoken", unseen).out())
        .isEqualTo(SAID + "\n");
  }

  @Test
  void pocketSphinxRecognisesWithTheModel() {
    String options = " -hmm " + sounds + " -lm words.arpa -dict words.dict -infile unseen.wav";

    assertThat(Processes.tool(data, "pocketsphinx_continuous" + options)).contains(SAID);
  }

  @Test
  void aKilledRunGoesOnToTheSameModelOnOtherThreads() throws IOException, InterruptedException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Process process =
        new ProcessBuilder(
                java.toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Stalling.class.getName(),
                data.toString(),
                folder.toString())
            .redirectErrorStream(true)
            .start();
    try {
      assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("stalled");
      assertThat(train(manifest, folder).err()).contains("another process is training");
    } finally {
      process.destroyForcibly().waitFor();
    }
    assertThat(folder.resolve("mdef")).doesNotExist();

    assertThat(train(manifest, folder, "--threads", 3).err()).contains("going on after pass 12");

    for (String file : FILES) {
      assertThat(Files.mismatch(folder.resolve(file), sounds.resolve(file))).as(file).isNegative();
    }
    assertThat(folder.resolve(".unfinished")).doesNotExist();
  }

  @Test
  void aFullDiskLeavesTheOldModelAndDamagedWorkIsDoneAgain() throws IOException {
    FileUtils.copyDirectory(sounds.toFile(), folder.toFile());

    Run run =
        Processes.withRoomFor(
            4000,
            data,
            "acoustic",
            "train",
            "--manifest",
            manifest,
            "--lexicon",
            data.resolve("words.dict"),
            "--out",
            folder);

    assertThat(run.err()).contains(folder + ": could not be written");
    assertThat(Files.mismatch(folder.resolve("mdef"), sounds.resolve("mdef"))).isNegative();
    for (File work :
        FileUtils.listFiles(folder.resolve(".unfinished").toFile(), new String[] {"bin"}, true)) {
      byte[] bytes = Files.readAllBytes(work.toPath());
      Files.write(work.toPath(), Arrays.copyOf(bytes, bytes.length / 2));
    }
    assertThat(train(manifest, folder).err()).contains("training starts again");
    assertThat(Files.mismatch(folder.resolve("means"), sounds.resolve("means"))).isNegative();
    assertThat(folder.resolve(".unfinished")).doesNotExist();
  }

  @Test
  void aPhoneMapChoosesTheBorrowedSounds() throws IOException {
    Path map = data.resolve("map.txt");
    Path plain = folder.resolve("plain");
    Path mapped = folder.resolve("mapped");
    Path few = Files.write(data.resolve("few.tsv"), rows.subList(0, 6));

    assertThat(train(few, plain, "--from", sounds).status()).isZero();
    assertThat(
            train(few, mapped, "--from", sounds, "--phone-map", Files.writeString(map, "ZH M AA\n"))
                .status())
        .isZero();

    assertThat(Files.mismatch(plain.resolve("means"), mapped.resolve("means"))).isPositive();
    assertThat(
            train(few, mapped, "--from", sounds, "--phone-map", Files.writeString(map, "ZH QQ\n"))
                .err())
        .contains("map.txt:1", "no phone \"QQ\"");
  }

  @Test
  void eachFaultIsNamedAndTheRestIsLearned() throws IOException {
    Files.writeString(data.resolve("text.wav"), "no audio");
    Signal.zeros(1).write(data.resolve("silent.wav"));
    Hums.say("ma", new Random(3)).write(data.resolve("short.wav"));
    Hums.say("sue sue sue sue", new Random(4)).write(data.resolve("other.wav"));
    List<String> faulty = new ArrayList<>(rows);
    faulty.addAll(
        List.of(
            "missing\tnone.wav\tma",
            "unreadable\ttext.wav\tma",
            "silent\tsilent.wav\tma",
            "wordy\tshort.wav\t" + "ma sue ".repeat(20),
            "wrong\tother.wav\tma me ma me",
            "twice\t0.wav\tma",
            "empty\tunseen.wav\t[noise]",
            "foreign\tunseen.wav\tma почка"));

    Run run = train(Files.write(data.resolve("faulty.tsv"), faulty), folder, "--from", "en");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("60 recordings", "8 left out", "another model's sounds");
    assertThat(run.err())
        .containsPattern("missing: .*none.wav: no such file")
        .containsPattern("unreadable: .*text.wav")
        .containsPattern("silent: .*no speech")
        .contains("wordy: its text takes at least 2.4 s")
        .contains("wrong: its text is not what is heard")
        .contains("twice: its audio file is also that of hum0")
        .contains("empty: its text has no words")
        .contains("foreign: the word \"почка\" cannot be pronounced");
    assertThat(folder.resolve("mdef")).exists();
  }

  @Test
  void anotherToolsModelIsNeverReplaced() throws IOException {
    Files.writeString(folder.resolve("mdef"), "precious");

    assertThat(train(manifest, folder).err()).contains("Dikte did not train");
    assertThat(folder.resolve("mdef")).hasContent("precious");
  }

  @Test
  void alignmentFindsTheBordersAndThePronunciation() throws IOException {
    Path one = data.resolve("one.tsv");
    Files.writeString(one, "id\taudio\ttext\n../a b\tunseen.wav\tSue, tea, ma, me.\n");

    Run run = dikte("acoustic", "align", "--manifest", one, "--model", model, "--out", folder);

    assertThat(run.status()).as(run.err()).isZero();
    List<String[]> phones =
        Files.readAllLines(folder.resolve("phones.ctm")).stream()
            .map(line -> line.split(" ", -1))
            .toList();
    assertThat(phones)
        .extracting(fields -> fields[4])
        .containsExactly("S", "UW", "S", "IY", "M", "AA", "M", "IY");
    for (int i = 0; i < phones.size(); i++) {
      assertThat(Double.parseDouble(phones.get(i)[2]))
          .isCloseTo(Hums.PAUSE_SECONDS + i * Hums.PHONE_SECONDS, within(0.06));
    }
    assertThat(Files.readAllLines(folder.resolve("words.ctm")))
        .hasSize(4)
        .allMatch(line -> line.matches("\\.\\./a_b 1 \\d\\.\\d\\d 0\\.\\d\\d [a-z]+"));
    assertThat(Files.readString(folder.resolve("_._a b.TextGrid")))
        .startsWith("File type = \"ooTextFile\"")
        .containsSubsequence("\"words\"", "size = 6", "\"tea\"", "\"phones\"", "size = 10");
  }

  @Test
  void promptsCoverTheFrequentTriphonesFirst() throws IOException {
    String common = "Karaciğer normal boyutta ve homojen yapıdadır.";
    String rare = "Safra kesesi duvarında belirgin kalınlaşma ve çevresinde sıvı izlendi.";
    Path reports = folder.resolve("reports.txt");
    String text = rare + " Karaciğer normal boyutta ve homojen. Dalak normal. " + common;
    Files.writeString(reports, text + (" " + common).repeat(5) + " Hasta XXXX bey ile görüşüldü.");

    Run run = dikte("acoustic", "prompts", "--language", "tr", "--reports", reports, "--count", 2);

    assertThat(run.out().lines()).containsExactly(common, rare);
  }

  private static Run train(Path manifest, Path out, Object... more) {
    Path words = data.resolve("words.dict");
    Stream<Object> usual =
        Stream.of("acoustic", "train", "--manifest", manifest, "--lexicon", words, "--out", out);
    return dikte(Stream.concat(usual, Stream.of(more)).toArray());
  }

  /** A process that trains for twelve passes, and then waits to be killed. */
  static final class Stalling implements Observer {
    private int steps;

    public static void main(String[] args) throws IOException {
      LanguagePack english = LanguagePack.load("en");
      PackLexicon pack = PackLexicon.of(english);
      Scripts scripts =
          new Scripts(
              english,
              pack.read(TextFile.of(Path.of(args[0], "words.dict"))),
              () -> {
                throw new IOException("the lexicon has every word");
              });
      Recipe recipe = Recipe.flat(PhoneSet.of(pack.phones()), false);
      try (Workers workers = new Workers(2)) {
        new AcousticTrainer(recipe, scripts, workers, new Stalling())
            .train(Manifest.read(TextFile.of(Path.of(args[0], "train.tsv"))), Path.of(args[1]));
      }
    }

    @Override
    public void step() {
      if (++steps == RECORDINGS + 12) {
        Console console = Console.standard();
        console.print("stalled");
        console.out().flush();
        while (true) {
          LockSupport.park();
        }
      }
    }
  }
}
