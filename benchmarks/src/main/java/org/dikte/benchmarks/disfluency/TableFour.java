package org.dikte.benchmarks.disfluency;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.dikte.acoustic.AcousticModel;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.scoring.ConfidenceInterval;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lm.NgramModel;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.Transcript;

/**
 * The word error rates of the five models in the paper's Table 4.
 *
 * <p>Each trigram drives the search itself, and the figures are those of that one pass, as in the
 * paper. The rescorer drops filled pauses from the context and supplies unspoken marks, which would
 * blur what the corpora contribute; its result, with the same trigram, has a column of its own.
 */
final class TableFour {
  /**
   * A row of Table 3, and the share of errors that it saved in the paper. The baseline is first.
   */
  private record Entry(int number, double papersGainPercent) {}

  private static final List<Entry> ENTRIES =
      List.of(
          new Entry(15, 0),
          new Entry(12, 19.53),
          new Entry(10, 21.05),
          new Entry(6, 26.44),
          new Entry(1, 27.80));

  private final TableThree models;
  private final LanguagePack language;
  private final AcousticModel acoustic;
  private final Lexicon lexicon;

  TableFour(ModelFolder base, TableThree models) throws IOException {
    this.models = models;
    language = base.readLanguage();
    acoustic = base.readAcoustic();
    var pronouncer = new Pronouncer(base.readLexicon(), base.readG2p(), PackLexicon.of(language));
    Lexicon.Builder words = Lexicon.builder();
    for (String word : models.vocabulary().words()) {
      words.add(word, pronouncer.pronounce(word).pronunciations());
    }
    lexicon = words.build();
  }

  /** Prints a Markdown table, a row at a time. */
  void print(Listening test, Consumer<String> out) throws IOException {
    out.accept(
        "| row | model | WER | errors saved | in the paper"
            + " | WER without filled pauses (95% interval) | the same, rescored |");
    out.accept("|--:|---|--:|--:|--:|--:|--:|");
    double baseline = 0;
    for (Entry entry : ENTRIES) {
      TableThree.Row row = models.row(entry.number());
      NgramModel trigram = row.model();
      List<Transcript> heard =
          test.with(Model.of(ModelParts.compile(language, acoustic, lexicon, trigram, trigram)));
      LiteralScore search =
          test.score(heard.stream().map(Transcript::firstPass).toList(), language.filledPauses());
      baseline = entry.equals(ENTRIES.get(0)) ? search.errorPercent() : baseline;
      out.accept(
          String.format(
              Locale.ROOT,
              "| %2d | %-30s | %4.1f%% | %2.0f%% | %2.0f%% | %4.1f%%%s | %4.1f%% |",
              row.number(),
              row.name(),
              search.errorPercent(),
              100 * (1 - search.errorPercent() / baseline),
              entry.papersGainPercent(),
              search.fluentErrorPercent(),
              ConfidenceInterval.of(search.fluentErrors()).map(TableFour::describe).orElse(""),
              test.score(Listening.best(heard), language.filledPauses()).fluentErrorPercent()));
    }
  }

  private static String describe(ConfidenceInterval interval) {
    return String.format(
        Locale.ROOT, " (%.1f to %.1f)", interval.lowPercent(), interval.highPercent());
  }
}
