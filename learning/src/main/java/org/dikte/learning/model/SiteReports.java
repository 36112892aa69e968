package org.dikte.learning.model;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.archive.ReportArchive;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.lm.Corpus;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Perplexity;
import org.dikte.lm.Subwords;
import org.dikte.recognizer.ModelParts;
import org.jspecify.annotations.Nullable;

/**
 * What a department has, as dictations.
 *
 * @param reports the text that the new model is for
 * @param background other text, from the paths that do not read like radiology
 * @param lowerCase the words that some report writes without a capital, which are hardly names
 * @param problems a message for each file that could not be read
 */
public record SiteReports(
    List<Dictation> reports,
    List<Dictation> background,
    List<Path> backgroundPaths,
    Set<String> lowerCase,
    List<String> problems) {
  /** The bundled bigram gives radiology reports 50 to 330, and other clinical text 450 or more. */
  private static final double MAX_REPORT_PERPLEXITY = 400;

  private static final int SAMPLE_REPORTS = 2000;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}']+");

  public static SiteReports read(List<Path> paths, @Nullable Charset encoding, ModelParts base) {
    Reader reader = new Reader(base);
    List<Dictation> reports = new ArrayList<>();
    List<Dictation> background = new ArrayList<>();
    List<Path> backgroundPaths = new ArrayList<>();
    List<String> problems = new ArrayList<>();
    for (Path path : paths) {
      List<Dictation> read = new ArrayList<>();
      problems.addAll(
          ReportArchive.read(List.of(path), encoding, report -> reader.add(report, read))
              .problems());
      if (perplexity(base.firstPass(), read) > MAX_REPORT_PERPLEXITY) {
        background.addAll(read);
        backgroundPaths.add(path);
      } else {
        reports.addAll(read);
      }
    }
    if (Subwords.areIn(base.firstPass().vocabulary())) {
      Map<String, List<String>> cuts = new HashMap<>();
      reader.lowerCase.forEach(word -> cuts.put(word, Subwords.inflection(base.firstPass(), word)));
      UnaryOperator<Dictation> cut = one -> one.cut(word -> cuts.getOrDefault(word, List.of(word)));
      reports.replaceAll(cut);
      background.replaceAll(cut);
    }
    return reports.isEmpty()
        ? new SiteReports(background, List.of(), List.of(), reader.lowerCase, problems)
        : new SiteReports(reports, background, backgroundPaths, reader.lowerCase, problems);
  }

  private static double perplexity(NgramModel model, List<Dictation> dictations) {
    Corpus.Builder sample = new Corpus.Builder();
    for (int i = 0; i < dictations.size(); i += 1 + dictations.size() / SAMPLE_REPORTS) {
      sample.add(dictations.get(i).plain());
    }
    return Perplexity.of(model, sample.build()).value();
  }

  private static final class Reader {
    private final Verbalizer verbalizer;
    private final SplittableRandom random = new SplittableRandom(1);
    private final Set<String> lowerCase = new HashSet<>();
    private final Set<Long> seen = new HashSet<>();

    /** One object for each word keeps a large archive at four bytes a word. */
    private final Map<SpokenWord, SpokenWord> words = new HashMap<>();

    Reader(ModelParts base) {
      verbalizer = new Verbalizer(base.language());
    }

    /** A report that is stored twice counts once, so that it cannot vouch for its own typos. */
    void add(Report report, List<Dictation> dictations) {
      String text = report.text().strip();
      if (!seen.add((long) text.length() << Integer.SIZE ^ text.hashCode())) {
        return;
      }
      Dictation said = Dictation.of(report, verbalizer, random);
      if (said.plain().stream().allMatch(Corpus.GAP::equals)) {
        return;
      }
      UnaryOperator<SpokenWord> shared = word -> words.computeIfAbsent(word, first -> first);
      dictations.add(new Dictation(said.exam(), said.words().stream().map(shared).toList()));
      for (String word : BETWEEN_WORDS.split(text, -1)) {
        if (!word.isEmpty() && Character.isLowerCase(word.charAt(0))) {
          lowerCase.add(word);
        }
      }
    }
  }
}
