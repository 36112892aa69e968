package org.dikte.learning.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dikte.acoustic.SphinxModel;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.Options;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes in a file of a profile are refused by name, or can be used. */
class ProfileFilesFuzzTest {
  private static final String LEARNED = "hilar\t0.5\tHH IH L ER\t# mends 2";
  private static final Lesson LESSON =
      new Lesson(
          "one",
          "0a1b",
          "No edema.",
          900,
          List.of("no", "edema"),
          List.of(new Lesson.Passage(List.of("no"), 3, 40)));
  private static final Ledger LEDGER =
      new Ledger(
          new Origin("en", List.of("HH"), "1-a", "2-b"),
          Set.of(Part.VARIANTS),
          List.of(LESSON.key()),
          List.of(LEARNED),
          Set.of("edema"));

  @TempDir static Path folder;
  private static ModelParts parts;

  @BeforeAll
  static void compile() throws IOException {
    NgramModel bigram = KneserNey.estimate(Corpus.of(List.of(List.of("no"))), 2);
    parts =
        ModelParts.compile(
            LanguagePack.load("en"),
            SphinxModel.compile(SphinxModel.englishResource("en-us")),
            Lexicon.builder().add("no", Pronunciation.of("N OW")).build(),
            bigram,
            bigram);
  }

  static Stream<Arguments> file() throws IOException {
    Path file = folder.resolve("seed");
    List<Arguments> seeds = new ArrayList<>();
    seeds.add(
        Arguments.of(
            0,
            (LEARNED + "\n#!terms\tmay be read as they are spelled\nNO(2) N AH0\n")
                .getBytes(UTF_8)));
    LEDGER.write(file);
    seeds.add(Arguments.of(1, withoutChecksum(file)));
    LESSON.write(file);
    seeds.add(Arguments.of(2, withoutChecksum(file)));
    PersonalModel.estimate(List.of(List.of("no", "edema")), parts.rescoring()).write(file);
    seeds.add(Arguments.of(3, withoutChecksum(file)));
    return seeds.stream();
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void file(int kind, byte @NotNull [] bytes) throws IOException {
    Path file = Files.write(folder.resolve("file"), bytes);
    try {
      switch (Math.floorMod(kind, 4)) {
        case 0 -> overlay(file, LEDGER).over(parts);
        case 1 -> overlay(folder.resolve("none"), Ledger.read(file)).over(parts);
        case 2 ->
            assertThat(new Lessons(folder).audio(Lesson.read(file)).getParent()).isEqualTo(folder);
        default ->
            Overlay.of(List.of())
                .with(PersonalModel.read(file))
                .over(parts)
                .newSession(16_000, Options.DEFAULT)
                .close();
      }
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }

  @Test
  void aVariantsFileOverTheLimitIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("variants.txt"), "no N OW\n".repeat(100_001));

    assertThatThrownBy(() -> overlay(file, LEDGER)).hasMessageContaining("may have 100,000 lines");
  }

  private static Overlay overlay(Path variants, Ledger ledger) throws IOException {
    Set<String> phones = Set.copyOf(parts.acoustic().hmms().phones());
    return Overlay.of(
        ReviewedVariants.read(variants, ledger, phones, parts).withoutLearned().usable());
  }

  /** As the first releases wrote it, so that a change gets past the checksum. */
  private static byte[] withoutChecksum(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    return Arrays.copyOf(bytes, bytes.length - 8);
  }
}
