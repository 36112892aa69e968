package org.dikte.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.dikte.corpora.archive.Passage;
import org.dikte.corpora.archive.ReportArchive;
import org.dikte.corpora.archive.ReportCleaner;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.lm.topics.Topics;
import org.dikte.lm.topics.WordBias;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Measures on public radiology reports, and prints the figures. Three fifths of the reports train,
 * one fifth tunes, and one fifth is scored.
 */
class PublicReportsTest {
  private record Document(List<String> exam, List<String> text) {}

  private static final List<Document> DOCUMENTS = new ArrayList<>();
  private static LanguagePack english;
  private static NgramModel model;

  @BeforeAll
  static void readReports() throws IOException {
    Path folder = Path.of(System.getProperty("dikte.data", "."), "text", "site-reports");
    assumeTrue(Files.isDirectory(folder), "the public reports are absent");
    english = LanguagePack.load("en");
    var verbalizer = new Verbalizer(english);
    ReportArchive.read(
        List.of(folder),
        null,
        report ->
            DOCUMENTS.add(
                new Document(speak(verbalizer, report.exam()), speak(verbalizer, report.text()))));
    model = KneserNey.estimate(text(2, 5), 4);
  }

  @Test
  void classesLowerThePerplexity() {
    List<NgramModel> models =
        List.of(model, ClassModel.estimate(text(2, 5), 4, english.wordClasses()));
    double[] weights = Interpolation.weights(models, text(0, 1));
    NgramModel mixed = Interpolation.merge(models, weights, model.vocabulary());

    assertLower("classes", perplexity(model), perplexity(mixed), 1);
  }

  @Test
  void weightsByContextBeatFixedOnes() throws IOException {
    List<NgramModel> models = List.of(model, GeneralEnglish.load());
    double[] weights = Interpolation.weights(models, text(0, 1));

    assertLower(
        "weights by context",
        perplexity(Interpolation.mergeLinearly(models, weights, model.vocabulary())),
        perplexity(Interpolation.merge(models, weights, model.vocabulary())),
        1);
  }

  @Test
  void contextLowersThePerplexity() {
    var documents = new Corpus.Builder();
    for (Document document : fifths(2, 5)) {
      List<String> words = new ArrayList<>(document.exam());
      words.addAll(document.text());
      documents.add(words);
    }
    Topics topics =
        Topics.train(documents.build().over(model.vocabulary()), Topics.DEFAULT_COUNT, 1);

    compare("exam description", 0, (document, seen) -> topics.bias(document.exam()));
    compare("first half as hypothesis", 0.5, (document, seen) -> topics.bias(List.of(), seen));
    compare("first half as context", 0.5, (document, seen) -> topics.bias(seen));
  }

  /** Scores the words after a part of each report, with and without the bias from what was seen. */
  private static void compare(
      String name, double partSeen, BiFunction<Document, List<String>, WordBias> biasFor) {
    double plain = 0;
    double biased = 0;
    int scored = 0;
    for (Document document : fifths(1, 2)) {
      int seen = (int) (partSeen * document.text().size());
      var adapted =
          new BiasedModel(model, biasFor.apply(document, document.text().subList(0, seen)));
      int state = model.startState();
      for (int i = 0; i < document.text().size(); i++) {
        int word = model.vocabulary().id(document.text().get(i));
        long step = model.step(state, word);
        if (i >= seen && word != Vocabulary.UNKNOWN) {
          plain += NgramModel.log10Probability(step);
          biased += adapted.log10Probability(state, word);
          scored++;
        }
        state = NgramModel.nextState(step);
      }
    }
    assertLower(name, Log10.toLinear(-plain / scored), Log10.toLinear(-biased / scored), 0.98);
  }

  private static void assertLower(String name, double before, double after, double factor) {
    System.out.printf(Locale.ROOT, "%s: perplexity %.2f -> %.2f%n", name, before, after);
    assertThat(after).as(name).isLessThan(before * factor);
  }

  private static double perplexity(NgramModel scored) {
    return Perplexity.of(scored, text(1, 2)).value();
  }

  private static List<Document> fifths(int from, int to) {
    return IntStream.range(0, DOCUMENTS.size())
        .filter(i -> i % 5 >= from && i % 5 < to)
        .mapToObj(DOCUMENTS::get)
        .toList();
  }

  private static Corpus text(int from, int to) {
    return Corpus.of(fifths(from, to).stream().map(Document::text).toList());
  }

  private static List<String> speak(Verbalizer verbalizer, String written) {
    List<String> words = new ArrayList<>();
    for (Passage passage : ReportCleaner.clean(written)) {
      verbalizer.speak(passage.text()).stream()
          .filter(word -> !word.mark())
          .forEach(word -> words.add(word.word()));
      if (passage.endsAtGap()) {
        words.add(Corpus.GAP);
      }
    }
    return words;
  }
}
