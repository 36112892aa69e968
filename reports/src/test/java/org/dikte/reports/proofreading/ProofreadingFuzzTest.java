package org.dikte.reports.proofreading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.reports.proofreading.pairs.PairFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any file of pairs or weights is refused by name, or can be used. */
class ProofreadingFuzzTest {
  @TempDir static Path folder;

  static Stream<byte[]> pairs() {
    return Stream.of(
        """
        {"id":"a","asr":"floral fusion","reference":"pleural effusion","exam":"CT","findings":["b"]}
        {"reference":"no","prior":"x","words":[{"word":"know","start":0.1,"end":0.4,"confidence":0.5,\
        "fit":-1,"mark_before":"period","alternatives":[{"word":"no","confidence":0.4}]}]}
        """
            .getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void pairs(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("pairs.jsonl"), bytes);
    List<Pair> pairs = List.of();
    try {
      pairs = PairFile.read(TextFile.of(file));
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
    for (Pair pair : pairs) {
      assertThat(PairFile.parse(PairFile.line(pair)).reference()).isEqualTo(pair.reference());
    }
  }

  @Test
  void refusesMorePairsThanItCanHold() throws IOException {
    String line = "{\"asr\":\"\",\"reference\":\"" + "a ".repeat(45_000) + "\"}\n";
    Path file = Files.writeString(folder.resolve("many.jsonl"), line.repeat(50));
    assertThatThrownBy(() -> PairFile.read(TextFile.of(file)))
        .hasMessage(file + ":45: the pairs are over 4000000 characters of text; give fewer");
  }

  static Stream<byte[]> weights() {
    return Stream.of(
            "(bias)\t-1.5\r\n\ngain\t2.0E-3\n(transition 01)\t0.5",
            "(bias)\tNaN",
            "gain\t1e99",
            "(transition 11)\t900")
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest(maxDuration = "1m")
  void weights(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("ranker.tsv"), bytes);
    Features features = new Features();
    features.add("gain", 2);
    try {
      assertThat(Classifier.read(file).probability(features)).isBetween(0.0, 1.0);
    } catch (InputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    }
  }
}
