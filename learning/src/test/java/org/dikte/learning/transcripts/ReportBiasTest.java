package org.dikte.learning.transcripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Perplexity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportBiasTest {
  private static final NgramModel GENERAL = KneserNey.estimate(text("pass the marmalade"), 2);
  private static final List<List<String>> REPORT = List.of(words("the left femur is intact"));

  @Test
  void expectsTheReportAndAllowsWhatSpeakersAdd() throws IOException {
    NgramModel model = new ReportBias(LanguagePack.load("en"), GENERAL).toward(REPORT);

    assertThat(
            List.of(
                log10(model, "the left femur is intact"),
                log10(model, "the left um femur is intact"),
                log10(model, "the left marmalade femur is intact")))
        .isSortedAccordingTo((a, b) -> Double.compare(b, a))
        .doesNotHaveDuplicates();
    assertThat(model.vocabulary().words()).contains("marmalade", "correction", "dictation");
  }

  @Test
  void needsNoLiteralTextOrPausesInThePack(@TempDir Path pack) throws IOException {
    Files.writeString(pack.resolve("pack.txt"), "[code]\nen\n[alphabet]\nabc\n");
    for (String rules : List.of("marks.txt", "numbers.txt", "phrases.txt", "spellings.txt")) {
      Files.createFile(pack.resolve(rules));
    }

    NgramModel model = new ReportBias(LanguagePack.read(pack), GENERAL).toward(REPORT);

    assertThat(log10(model, "the left femur is intact"))
        .isGreaterThan(log10(model, "intact is femur left the"));
  }

  private static double log10(NgramModel model, String sentence) {
    return Perplexity.of(model, text(sentence)).log10Probability();
  }

  private static Corpus text(String sentence) {
    return Corpus.of(List.of(words(sentence)));
  }

  private static List<String> words(String sentence) {
    return List.of(sentence.split(" "));
  }
}
