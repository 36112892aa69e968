package org.dikte.benchmarks.disfluency;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.dikte.benchmarks.synthesis.Archive;
import org.dikte.benchmarks.synthesis.Excerpt;
import org.dikte.benchmarks.synthesis.Flite;
import org.dikte.benchmarks.synthesis.MedicalWords;
import org.dikte.benchmarks.synthesis.Script;
import org.dikte.benchmarks.synthesis.SyntheticSet;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.learning.transcripts.SemiLiteralTranscriber;
import org.dikte.lm.Corpus;
import org.dikte.lm.FilledPauses;
import org.dikte.recognizer.ModelFolder;

/** The experiment on real reports, given made-up disfluencies and read by flite. */
public final class SyntheticDictations {
  private static final int HELD_OUT = 100;
  private static final int TEST = 250;

  private final ModelFolder model;
  private final LanguagePack language;
  private final Verbalizer verbalizer;
  private final Flite flite;
  private final Path folder;
  private final long seed;
  private final SplittableRandom random;

  /** The audio goes into the folder. */
  public SyntheticDictations(ModelFolder model, Path folder, long seed) throws IOException {
    this.model = model;
    this.folder = folder;
    this.seed = seed;
    language = model.readLanguage();
    verbalizer = new Verbalizer(language);
    flite = new Flite(new MedicalWords(model)::pronunciation);
    random = new SplittableRandom(seed);
  }

  /**
   * Prints both tables. No report serves two corpora.
   *
   * @param small the number of dictations in the literal corpus, and in the semi-literal one
   * @param recognised how many of the test's dictations are also recorded, for Table 4
   */
  public void run(Path archive, int small, int recognised, Consumer<String> out)
      throws IOException {
    List<Report> reports = new ArrayList<>(Archive.shuffled(List.of(archive), seed));
    reports.removeIf(report -> Excerpt.allOf(report).isEmpty());
    int needed = 2 * (TEST + HELD_OUT + 2 * small);
    if (reports.size() < needed) {
      throw new InputException(archive, "it takes " + needed + " reports with whole sentences");
    }
    List<Script> test = disfluent(take(reports, TEST));
    List<Script> heldOut = disfluent(take(reports, HELD_OUT));
    List<Script> extra = take(reports, small);
    List<Script> literal = disfluent(extra);
    Listening recorded = record(disfluent(take(reports, small)), "semi-literal");
    List<List<String>> semiLiteral = recorded.with(new SemiLiteralTranscriber(model));
    out.accept("Semi-literal transcripts of " + small + " dictations, against what was said:");
    recorded
        .score(semiLiteral, language.filledPauses())
        .describe()
        .forEach(line -> out.accept("  " + line));

    List<Excerpt> rest =
        reports.stream().flatMap(report -> Excerpt.allOf(report).stream()).toList();
    Corpus packText = Corpus.read(TextFile.of(language.resolve("literal.txt")));
    TableThree table =
        new TableThree(
            new Texts(
                words(Script.of(rest, verbalizer, random)),
                words(extra),
                words(literal),
                semiLiteral,
                words(heldOut),
                words(test),
                FilledPauses.learn(packText, language.filledPauses())));
    out.accept("\nTable 3");
    table.describe().forEach(out);

    List<Script> spoken = test.subList(0, Math.min(recognised, TEST));
    out.accept(
        String.format(
            Locale.ROOT,
            "\nTable 4, on %d dictations of the test (%d words)\n",
            spoken.size(),
            Corpus.of(words(spoken)).wordCount()));
    new TableFour(model, table).print(record(spoken, "test"), out);
  }

  /** Fluent scripts from the first reports, which are removed. */
  private List<Script> take(List<Report> reports, int count) {
    List<Report> taken = reports.subList(0, count);
    List<Script> scripts = Script.of(Excerpt.oneEach(taken, count, random), verbalizer, random);
    taken.clear();
    return scripts;
  }

  private List<Script> disfluent(List<Script> scripts) {
    return scripts.stream().map(script -> script.disfluent(random)).toList();
  }

  private Listening record(List<Script> scripts, String name) throws IOException {
    Path manifest = SyntheticSet.write(folder.resolve(name), scripts, flite, Map.of());
    return new Listening(Manifest.read(TextFile.of(manifest)));
  }

  private static List<List<String>> words(List<Script> scripts) {
    return scripts.stream().map(Script::words).toList();
  }
}
