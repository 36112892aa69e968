package org.dikte.reports.proofreading.pairs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.Sections;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.text.Formatter;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.learning.model.Dictation;
import org.dikte.learning.model.SiteModel;
import org.dikte.learning.model.SiteReports;
import org.dikte.lm.Corpus;
import org.dikte.recognizer.ModelFolder;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Sample;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.TrainedFolder;
import org.dikte.reports.proofreading.sounds.Channel;
import org.dikte.reports.proofreading.sounds.SoundAlikes;

/**
 * What flags and corrections are learned from. A model reads the text that it was trained on too
 * well, so pairs are made only from texts that it has not seen.
 *
 * @param known written texts to learn word classes and vectors from
 * @param heldOut written texts to make pairs from
 * @param real what a recognizer wrote, with what it should have been
 */
public record Material(TextModel model, List<String> known, List<String> heldOut, List<Pair> real) {
  private static final int HELD_OUT_WORDS = 20_000;
  private static final int LEAST_HELD_OUT_EVERY = 5;

  /** Word classes and vectors gain little from more words than this. */
  private static final int KNOWN_WORDS = 500_000;

  /** Trains a model on all but a few of a site's reports, and writes it into a folder. */
  public static Material of(ModelFolder base, SiteReports site, List<Pair> real, Path modelFolder)
      throws IOException {
    if (site.reports().size() < LEAST_HELD_OUT_EVERY) {
      throw new InputException("found fewer than " + LEAST_HELD_OUT_EVERY + " reports; give more");
    }
    long words = site.reports().stream().mapToLong(report -> report.words().size()).sum();
    long every = Math.max(LEAST_HELD_OUT_EVERY, words / HELD_OUT_WORDS);
    Formatter formatter = new Formatter(base.readLanguage());
    List<Dictation> kept = new ArrayList<>();
    List<String> known = new ArrayList<>();
    List<String> heldOut = new ArrayList<>();
    for (int number = 1; number <= site.reports().size(); number++) {
      Dictation report = site.reports().get(number - 1);
      if (number % every == 0) {
        heldOut.addAll(written(report, formatter));
      } else {
        kept.add(report);
        known.addAll(
            number % (1 + words / KNOWN_WORDS) == 0 ? written(report, formatter) : List.of());
      }
    }
    SiteReports rest =
        new SiteReports(
            kept, site.background(), site.backgroundPaths(), site.lowerCase(), site.problems());
    new SiteModel(base, () -> {}).train(rest, Lexicon.EMPTY, modelFolder);
    return new Material(new TextModel(ModelFolder.open(modelFolder)), known, heldOut, real);
  }

  /** Keeps a model as it is, and makes pairs from reports that it has not seen, if any. */
  public static Material unseen(ModelFolder model, List<Dictation> reports, List<Pair> real)
      throws IOException {
    Formatter formatter = new Formatter(model.readLanguage());
    List<String> known = new ArrayList<>();
    List<String> heldOut = new ArrayList<>();
    long words = 0;
    for (Dictation report : reports) {
      words += report.words().size();
      if (words <= KNOWN_WORDS) {
        List<String> parts = written(report, formatter);
        known.addAll(parts);
        heldOut.addAll(words <= HELD_OUT_WORDS ? parts : List.of());
      }
    }
    return new Material(new TextModel(model), known, heldOut, real);
  }

  /** The parts of a report between the places where something was cut out. */
  private static List<String> written(Dictation report, Formatter formatter) {
    String spoken = String.join(" ", report.words().stream().map(SpokenWord::word).toList());
    return Sections.split(spoken, Corpus.GAP).stream()
        .map(part -> formatter.format(part).text())
        .filter(text -> !text.isBlank())
        .toList();
  }

  /** The model's words, with the bundled confusions and those of the real pairs. */
  public SoundAlikes soundAlikes(TrainedFolder kind) throws IOException {
    Channel start = Channel.read(kind.start(model.language()), model);
    return new SoundAlikes(model, start.learn(Sample.of(real, model)));
  }
}
