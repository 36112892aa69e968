package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.learning.profile.Observer;
import org.dikte.learning.profile.Profile;
import org.dikte.learning.profile.SpellingLearner;
import org.dikte.learning.profile.SpellingLearner.Outcome;
import org.dikte.lm.NgramModel;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.recognizer.Workers;
import org.dikte.recognizer.ctc.Alphabet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The models, the profile and the weights that an earlier release stored open whole. */
class StoredDataTest {
  @TempDir Path folder;
  private Path model;
  private Path profile;
  private Path sentence;

  @BeforeEach
  void unpack() throws IOException {
    StoredData.unpack(folder);
    model = folder.resolve("model");
    profile = folder.resolve("profile");
    sentence = Clip.SENTENCE.copyTo(folder);
  }

  @Test
  void everyPartOfTheModelIsThere() throws IOException {
    ModelFolder stored = ModelFolder.open(model);
    ModelParts parts = stored.readParts();

    assertThat(heard(sentence, "--model", model)).isEqualTo(Clip.SENTENCE.said);
    assertThat(List.of(parts.firstPass().order(), parts.rescoring().order())).containsExactly(2, 4);
    assertThat(log10Probability(parts.firstPass(), "the heart is normal"))
        .isCloseTo(-2.5658, within(1e-4));
    assertThat(log10Probability(parts.rescoring(), "the heart is normal"))
        .isCloseTo(-1.3864, within(1e-4));
    assertThat(parts.topics().topicCount()).isEqualTo(2);
    assertThat(stored.readLexicon().pronunciations("kidney"))
        .map(Pronunciation::text)
        .containsExactly("K IH D N IY");
    assertThat(stored.readG2p().pronounce("lobes", 1))
        .map(Pronunciation::text)
        .containsExactly("L OW B Z");
  }

  @Test
  void theAcousticModelIsImported() {
    Path out = folder.resolve("imported");

    Run.dikte(
        "import-model", "--model", model, "--acoustic", folder.resolve("sounds"), "--out", out);

    assertThat(heard(sentence, "--model", out)).isEqualTo(Clip.SENTENCE.said);
  }

  @Test
  void theProfileKeepsItsWordsAndItsVoice() throws IOException {
    Path fourth = profile.resolve("recordings/5d95501f2728c313249adf42.audio");
    Profile opened = Profile.open(profile, ModelFolder.open(model));

    assertThat(opened.warnings()).isEmpty();
    assertThat(heard(fourth, "--model", model)).doesNotContain("quadrigloban");
    assertThat(opened.model().transcribe(fourth).text())
        .isEqualTo("the quadrigloban ligament is normal");
    assertThat(bytes(opened.model())).isNotEqualTo(bytes(Model.open(model)));
  }

  @Test
  void theProfileKnowsItsRecordingsAndLearnsMore() throws IOException {
    Clip.NEW_WORD.copyTo(folder);
    Path manifest =
        Files.writeString(
            folder.resolve("rows.csv"),
            "audio,text\nsentence.flac,%s\nnew-word.flac,%s\n"
                .formatted(Clip.SENTENCE.said, Clip.NEW_WORD.said));

    Run run =
        Run.dikte(
            "learn", "--force", "--model", model, "--profile", profile, "--manifest", manifest);

    assertThat(run.out()).as(run.err()).contains("Skipped 1", "Learned from 1 recording");
    assertThat(profile.resolve("variants.txt"))
        .content()
        .contains("quadrigloban\t", "hilar\t1\tHH AY L ER", "#!terms");
  }

  @Test
  void theProfileKeepsWhatANetworkWrote() throws IOException {
    SpeechNetwork network = new UnheardNetwork();
    try (Workers workers = new Workers(1)) {
      Outcome outcome =
          new SpellingLearner(ModelFolder.open(model), profile, network, workers, Observer.SILENT)
              .learn(true);
      assertThat(outcome.added()).isEmpty();

      Files.delete(outcome.file());
      Files.delete(profile.resolve("spellings-8aa76ab2243c/offered.txt"));
      assertThat(
              new SpellingLearner(
                      ModelFolder.open(model), profile, network, workers, Observer.SILENT)
                  .learn(true)
                  .added())
          .map(spelling -> spelling.word() + " " + spelling.pronunciation().text())
          .containsExactly("colon c o l y n");
    }
  }

  @Test
  void theTrainedFlagsAndCorrectionsKnowTheSitesHabits() {
    assertThat(
            Run.withInput(
                    "The liver is unremarkable.", "flag", "--trained", folder.resolve("flags"))
                .out())
        .contains("\"unremarkable\"");

    String misheard = "There is my old cardiomegaly.";
    String trained =
        Run.withInput(misheard, "correct", "--json", "--trained", folder.resolve("correction"))
            .out();
    assertThat(trained)
        .contains("There is mild cardiomegaly.")
        .isNotEqualTo(Run.withInput(misheard, "correct", "--json").out());
  }

  /** Stands for the network that the profile knows, so that all must come from what was stored. */
  private static final class UnheardNetwork implements SpeechNetwork {
    @Override
    public String name() {
      return "facebook/wav2vec2-base-960h";
    }

    @Override
    public String fingerprint() {
      return "8aa76ab2243c";
    }

    @Override
    public Alphabet alphabet() {
      String tokens =
          "<pad> <s> </s> <unk> | E T A O N I H S R D L U M W C F G Y P B V K ' X J Q Z";
      return new Alphabet(List.of(tokens.split(" ")), 0, 4);
    }

    @Override
    public int sampleRate() {
      return 16_000;
    }

    @Override
    public int frameMillis() {
      return 20;
    }

    @Override
    public float[][] logits(float[] samples) {
      throw new AssertionError("a recording was heard again");
    }
  }

  private static String heard(Path audio, String option, Path value) {
    return Run.dikte("transcribe", "--format", "spoken", option, value, audio).out().strip();
  }

  private static double log10Probability(NgramModel ngrams, String words) {
    double sum = 0;
    int state = ngrams.startState();
    for (String word : words.split(" ")) {
      long step = ngrams.step(state, ngrams.vocabulary().id(word));
      sum += NgramModel.log10Probability(step);
      state = NgramModel.nextState(step);
    }
    return sum;
  }

  private byte[] bytes(Model sounds) throws IOException {
    Path file = folder.resolve("acoustic.bin");
    sounds.acoustic().write(file);
    return Files.readAllBytes(file);
  }
}
