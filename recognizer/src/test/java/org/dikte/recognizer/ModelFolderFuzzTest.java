package org.dikte.recognizer;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.AudioFeatures;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.features.Sounds;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.G2p;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes in a file of a model are refused by name, or give a model that can be searched. */
class ModelFolderFuzzTest {
  private static final List<String> FILES =
      List.of(
          "content-1/acoustic.bin",
          "content-1/pronunciations.bin",
          "content-1/language.txt",
          "dikte-model.properties");

  @TempDir static Path folder;
  private static final List<byte[]> WHOLE = new ArrayList<>();

  @BeforeAll
  static void writeATinyModel() throws IOException {
    Lexicon lexicon =
        Lexicon.builder()
            .add("a", Pronunciation.of("A"))
            .add("aa", Pronunciation.of("A A"))
            .build();
    NgramModel bigram = KneserNey.estimate(Corpus.of(List.of(List.of("a", "aa"))), 2);
    ModelParts parts =
        ModelParts.compile(LanguagePack.load("en"), tiedModel(), lexicon, bigram, bigram);
    ModelFolder.write(folder, parts, lexicon, G2p.train(lexicon));
    for (String name : FILES) {
      WHOLE.add(
          name.endsWith(".bin")
              ? withoutChecksum(folder.resolve(name))
              : Files.readAllBytes(folder.resolve(name)));
    }
  }

  static Stream<Arguments> file() {
    Stream<Arguments> seeds =
        IntStream.range(0, FILES.size()).mapToObj(file -> Arguments.of(file, WHOLE.get(file)));
    Arguments unknownLanguage = Arguments.of(2, new byte[] {'e', 'o'});
    return Stream.concat(seeds, Stream.of(unknownLanguage));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void file(int number, byte @NotNull [] bytes) throws IOException {
    int file = Math.floorMod(number, FILES.size());
    Files.write(folder.resolve(FILES.get(file)), bytes);
    try {
      search(Model.open(folder));
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(folder.toString());
      assertThat(bytes).isNotEqualTo(WHOLE.get(file));
    } finally {
      Files.write(folder.resolve(FILES.get(file)), WHOLE.get(file));
    }
  }

  private static void search(Model model) {
    Random random = new Random(1);
    float[] samples = new float[model.sampleRate() / 5];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = random.nextInt(2000);
    }
    Features frames = AudioFeatures.ofClip(model.acoustic(), samples);
    try (Utterance utterance = new Utterance(model, frames)) {
      assertThat(utterance.finish()).allMatch(word -> word.confidence() <= 1);
    }
  }

  /** One phone and silence, each with one HMM and four Gaussians. */
  private static AcousticModel tiedModel() throws InputException {
    float[] ones = new float[13];
    Arrays.fill(ones, 1);
    float[] weights = {0.4f, 0.3f, 0.2f, 0.1f};
    PhoneMixtures mixtures =
        PhoneMixtures.tied(
            Collections.nCopies(3, Collections.nCopies(4, new Gaussian(ones, ones, 0))),
            Collections.nCopies(3, new float[][] {weights, weights, weights}));
    int silent = mixtures.senoneCount();
    Hmms hmms =
        new Hmms(
            List.of("A", "SIL"),
            new int[] {1},
            IntBuffer.wrap(IntStream.range(0, 32).map(context -> context / 4 % 2).toArray()),
            IntBuffer.wrap(new int[] {0, 0, 0, 1, 2, 1, 0, silent, silent + 1, silent + 2}),
            IntStream.range(0, 12)
                .map(i -> i % 5 < 2 ? -100 : AcousticScores.IMPOSSIBLE)
                .toArray());
    Sounds sounds = new Sounds(List.of(new Sounds.Sound(1, ones, ones)));
    return new AcousticModel(
        FeatureSettings.of(new Properties(), null, sounds), hmms, List.of(mixtures, mixtures));
  }

  /** As the first releases wrote it, so that a change gets past the checksum. */
  private static byte[] withoutChecksum(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    return Arrays.copyOf(bytes, bytes.length - 8);
  }
}
