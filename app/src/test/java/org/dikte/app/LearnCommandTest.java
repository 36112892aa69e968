package org.dikte.app;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.AudioFeatures;
import org.dikte.acoustic.adaptation.AdaptationStatistics;
import org.dikte.acoustic.features.Features;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The clips are synthetic, in flite's voice rms, which says "atelectasis" in its own way. The model
 * is tiny and has a phrase that sounds like that, so the word is missed until it is learned.
 */
class LearnCommandTest {
  private static final String ONE = "one\tone.flac\tThere is atelectasis in the left lung.";

  /** What is said is "the heart is big um and the lungs are clear". */
  private static final String TWO = "two\ttwo.flac\tThe heart is enlarged and the lungs are clear.";

  private static final String THREE = "three\tthree.flac\tno atelectasis is seen";
  private static final String FOUR = "four\tfour.flac\tThe quadrigloban ligament is normal.";
  private static final List<String> SENTENCES =
      List.of(
          "there is atelectasis in the left lung",
          "there is atal actosis in the left lung",
          "no atelectasis is seen",
          "no atal actosis is seen",
          "the heart is big and the lungs are clear",
          "the heart is enlarged um",
          "the ligament is normal period");

  @TempDir static Path models;
  @TempDir Path folder;
  private Path profile;
  private Path model;

  @BeforeAll
  static void buildModels() throws IOException {
    ModelFolder bundled = ModelFolder.bundled("en");
    NgramModel bigram =
        KneserNey.estimate(
            Corpus.of(SENTENCES.stream().map(s -> List.of(s.split(" "))).toList()), 2);
    Lexicon lexicon =
        Lexicon.builder()
            .addAll(bundled.readLexicon().filter(bigram.vocabulary()::contains))
            .add("atal", Pronunciation.of("EY T IH L"))
            .add("actosis", Pronunciation.of("AH K T OW S AH S"))
            .build();
    AcousticModel sounds = bundled.readAcoustic();
    AdaptationStatistics speech = new AdaptationStatistics(sounds);
    Path clip = ClassPath.find("/org/dikte/app/profile/word.flac").orElseThrow();
    Features frames = AudioFeatures.ofClip(sounds, clip);
    speech.add(frames, new int[frames.frameCount()]);
    for (var each :
        Map.of("first", sounds, "second", speech.estimate().applyTo(sounds)).entrySet()) {
      ModelParts parts =
          ModelParts.compile(bundled.readLanguage(), each.getValue(), lexicon, bigram, bigram);
      ModelFolder.write(models.resolve(each.getKey()), parts, lexicon, bundled.readG2p());
    }
  }

  @BeforeEach
  void copyClips() throws IOException {
    profile = folder.resolve("ada");
    model = models.resolve("first");
    for (String name : List.of("one", "two", "three", "four", "word")) {
      try (InputStream clip = getClass().getResourceAsStream("profile/" + name + ".flac")) {
        Files.copy(clip, folder.resolve(name + ".flac"));
      }
    }
  }

  @Test
  void learnsAHabitFromAReportButNotItsEdits() throws IOException {
    assertThat(Run.dikte("transcribe", "--model", model, folder.resolve("three.flac")).out())
        .contains("atal actosis");

    Run run = learn(List.of(ONE, TWO), "--no-adaptation", "--no-lm");

    assertThat(run.out()).contains("1 held-out recording", "Learned from 2 recordings");
    assertThat(heard("three").out()).isEqualTo("no atelectasis is seen\n");
    assertThat(variants()).contains("atelectasis\t", "mends 1 (one)").doesNotContain("enlarged");
  }

  @Test
  void learnsEachRecordingOnceThoughItsAudioIsGone() throws IOException {
    learn(List.of(ONE));
    Files.delete(folder.resolve("one.flac"));

    Run run = learn(List.of(ONE, FOUR, FOUR.replaceFirst("four", "copy")));

    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains("Skipped 2", "Learned from 1 recording", "1 new word");
    assertThat(heard("four").out()).isEqualTo("the quadrigloban ligament is normal\n");
    assertThat(learn(List.of(ONE, FOUR)).out()).contains("nothing new");
  }

  @Test
  void keepsAPersonsEdits() throws IOException {
    learn(List.of(ONE), "--no-adaptation", "--no-lm");
    String edited =
        variants().replaceAll("(?m)^atelectasis", "# no: atelectasis")
            + "HILAR  HH IH L ER # mine\n";
    Files.writeString(profile.resolve("variants.txt"), edited.replace("\n", "\r\n"), UTF_16);
    assertThat(heard("three").out()).contains("atal actosis");

    assertThat(learn(List.of(THREE), "--no-adaptation", "--no-lm").out())
        .contains("Learned from 1");
    assertThat(variants()).isEqualTo(edited);
    assertThat(learn(List.of(THREE), "--force").err()).contains("other parts");
    assertThat(variants()).isEqualTo(edited);
  }

  @Test
  void namesTheLineOfABadEdit() throws IOException {
    add("hilar");
    Files.writeString(profile.resolve("variants.txt"), "\nhilar HH QQ L ER\n");

    assertThat(heard("one").err()).contains("variants.txt:2", "QQ");
    assertThat(learn(List.of(ONE)).status()).isEqualTo(1);
    assertThat(variants()).isEqualTo("\nhilar HH QQ L ER\n");
  }

  @Test
  void usesWhatHoldsOnAnotherModelUntilItIsLearnedAgain() throws IOException {
    learn(List.of(ONE));
    String before = variants();
    Files.delete(folder.resolve("one.flac"));
    model = models.resolve("second");

    assertThat(heard("three").out()).isEqualTo("no atelectasis is seen\n");
    assertThat(heard("three").err()).contains("another model", "not its acoustic adaptation");

    assertThat(Run.dikte("learn", "--model", model, "--profile", profile).err())
        .contains("the model has changed");
    assertThat(heard("three")).isEqualTo(new Run(0, "no atelectasis is seen\n", ""));
    assertThat(variants()).hasLineCount((int) before.lines().count());
  }

  @Test
  void keepsTheOldProfileIfTheNewIsWorse() throws IOException {
    add("hilar");
    String before = variants();
    Path heldOut = manifest("check.tsv", List.of(THREE.replace("atelectasis", "atal actosis")));

    Run run = learn(List.of(ONE), "--held-out", heldOut);

    assertThat(run.out()).contains("0 before, 2 after", "the old one is kept");
    assertThat(variants()).isEqualTo(before);
    assertThat(heard("three").out()).contains("atal actosis");
    assertThat(learn(List.of(ONE), "--force").out()).contains("Learned from 1 recording");
  }

  @Test
  void startsOverWhenATextIsCorrected() throws IOException {
    learn(List.of(FOUR.replace("quadrigloban", "quadriglobann")));

    assertThat(learn(List.of(FOUR)).err()).contains("the text of four has changed");
    assertThat(variants()).contains("quadrigloban\t").doesNotContain("quadriglobann");
  }

  @Test
  void finishesTheStepThatAKilledRunLeft() throws IOException {
    learn(List.of(ONE), "--no-adaptation", "--no-lm");
    String learned = variants();
    Files.move(profile.resolve("variants.txt"), profile.resolve("content-2/variants.txt"));
    Files.writeString(profile.resolve("variants.txt"), "# as it was before\n");
    Files.writeString(
        Files.createDirectory(profile.resolve("content-3")).resolve("ledger.bin"), "");
    Path draft = Files.writeString(profile.resolve("recordings/x.audio.draft"), "");

    assertThat(heard("three").out()).isEqualTo("no atelectasis is seen\n");
    assertThat(learn(List.of(TWO), "--no-adaptation", "--no-lm").status()).isZero();
    assertThat(variants()).startsWith(learned);
    assertThat(draft).doesNotExist();
  }

  @Test
  void aRunThatIsKilledLeavesTheProfileWholeAndUnlocked() throws Exception {
    learn(List.of(ONE));
    String before = variants();
    Path rows = manifest("more.tsv", List.of(ONE, TWO, FOUR));
    long stored = storedFiles();
    Process run =
        Processes.start(
            folder, "learn", "--manifest", rows, "--model", model, "--profile", profile);
    while (run.isAlive() && storedFiles() < stored + 2) {
      Thread.sleep(5);
    }

    assertThat(run.destroyForcibly().waitFor()).isNotZero();
    assertThat(variants()).isEqualTo(before);
    assertThat(heard("three")).isEqualTo(new Run(0, "no atelectasis is seen\n", ""));
    assertThat(learn(List.of(ONE, TWO, FOUR)).out()).contains("Learned from 2 recordings");
  }

  @Test
  void aFullDiskLeavesTheProfileWholeAndTheNextRunSucceeds() throws IOException {
    add("hilar");
    String before = variants();
    Path rows = manifest("more.tsv", List.of(ONE));

    Run run =
        Processes.withRoomFor(
            1000,
            folder,
            "learn",
            "--manifest",
            rows,
            "--model",
            model,
            "--profile",
            profile,
            "--no-variants");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(profile + ": could not be written", "make room");
    assertThat(variants()).isEqualTo(before);
    assertThat(profile.resolve("content-2")).doesNotExist();
    assertThat(learn(List.of(ONE), "--no-variants").out()).contains("Learned from 1 recording");
  }

  @Test
  void aChangedByteInAProfileIsNamed() throws IOException {
    learn(List.of(ONE), "--no-variants");
    Path file = profile.resolve("content-2/adaptation.bin");
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    Files.write(file, bytes);

    assertThat(heard("three").err()).contains(file + ": the file is truncated or damaged");
  }

  @Test
  void namesEachBadRowAndLearnsTheRest() throws IOException {
    Run run =
        learn(
            List.of(
                "a\tmissing.wav\tno",
                "b\ttwo.flac\tMild scoliosis at both levels.",
                "c\tword.flac\t",
                FOUR));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .containsSubsequence("missing.wav", "little of its report", "has no words", "3 of 4");
    assertThat(run.out()).contains("Learned from 1 recording");
  }

  @Test
  void leavesOtherFoldersAlone() throws IOException {
    assertThat(heard("one").err()).contains("there is no such profile");
    profile = folder;
    assertThat(learn(List.of(ONE)).err()).contains("holds other files");
    assertThat(folder.resolve("variants.txt")).doesNotExist();
  }

  @Test
  void teachesAWordBySpellingOrByRecording() throws IOException {
    assertThat(add("Quadrigloban").out()).startsWith("quadrigloban\t1\tK W ");
    assertThat(heard("four").out()).isEqualTo("the quadrigloban ligament is normal\n");
    assertThat(add("atelectasis").err()).contains("known already");

    assertThat(add("atelectasis", folder.resolve("word.flac")).out()).contains("word.flac");
    assertThat(heard("three").out()).isEqualTo("no atelectasis is seen\n");
  }

  @Test
  void refusesWhatIsNotAWord() {
    assertThat(add("two words").err()).contains("is not one word");
    assertThat(add("hilar", "--phones", "HH QQ").err()).contains("cannot say \"HH QQ\"");
    assertThat(profile).doesNotExist();
  }

  private Run learn(List<String> rows, Object... options) throws IOException {
    return withProfile(Stream.of("learn", "--manifest", manifest("rows.tsv", rows)), options);
  }

  private long storedFiles() throws IOException {
    try (Stream<Path> files = Files.list(profile.resolve("recordings"))) {
      return files.count();
    }
  }

  private Run add(Object... arguments) {
    return withProfile(Stream.of("lexicon", "add"), arguments);
  }

  private Run heard(String clip) {
    return withProfile(
        Stream.of("transcribe", "--format", "spoken"), folder.resolve(clip + ".flac"));
  }

  private Run withProfile(Stream<Object> command, Object... more) {
    Stream<Object> rest =
        Stream.concat(Stream.of(more), Stream.of("--model", model, "--profile", profile));
    return Run.dikte(Stream.concat(command, rest).toArray());
  }

  private Path manifest(String name, List<String> rows) throws IOException {
    return Files.writeString(folder.resolve(name), "id\taudio\ttext\n" + String.join("\n", rows));
  }

  private String variants() throws IOException {
    return Files.readString(profile.resolve("variants.txt"));
  }
}
