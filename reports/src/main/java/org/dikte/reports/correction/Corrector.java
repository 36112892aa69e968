package org.dikte.reports.correction;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.dikte.recognizer.ModelFolder;
import org.dikte.reports.Report;
import org.dikte.reports.correction.Caution.Ranked;
import org.dikte.reports.proofreading.Classifier;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.ManuscriptReader;
import org.dikte.reports.proofreading.Study;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.TrainedFolder;
import org.dikte.reports.proofreading.sounds.Channel;
import org.dikte.reports.proofreading.sounds.Doubts;
import org.dikte.reports.proofreading.sounds.Edit;
import org.dikte.reports.proofreading.sounds.SoundAlikes;

/**
 * Corrects a recognizer's text. It never changes a side, a negation, a number, a unit, a vertebral
 * level or an opposite, and adds no finding that nothing sounded like: those it only suggests. It
 * is immutable, and can be shared between threads.
 *
 * <pre>{@code
 * Corrector corrector = Corrector.of(ModelFolder.bundled("en"));
 * corrector.correct("Small left floral fusion.", Study.NONE).text();
 * }</pre>
 */
public final class Corrector {
  /** Where {@code dikte correct train} writes. */
  public static final TrainedFolder FOLDER = new TrainedFolder("correction");

  /** An edit that fewer of the readings have is not ranked. */
  static final double LEAST_SHARE = 0.03;

  private static final String RANKER = "ranker.tsv";

  private static final double WORTH_SUGGESTING = 0.3;

  private final TextModel model;
  private final ManuscriptReader reader;
  private final SoundAlikes soundAlikes;
  private final Classifier ranker;
  private final Guard guard;
  private final Caution caution;

  Corrector(SoundAlikes soundAlikes, Classifier ranker) throws IOException {
    this.soundAlikes = soundAlikes;
    this.ranker = ranker;
    model = soundAlikes.model();
    reader = new ManuscriptReader(model);
    guard = new Guard(model);
    caution = new Caution(model);
  }

  /** With a model's words and n-gram, and the weights that come with its language. */
  public static Corrector of(ModelFolder model) throws IOException {
    TextModel words = new TextModel(model);
    return read(words, FOLDER.bundled(words.language()));
  }

  /** With what {@code dikte correct train} wrote. If that holds a model, it is the one used. */
  public static Corrector open(ModelFolder model, Path trained) throws IOException {
    Path content = FOLDER.content(trained);
    return read(FOLDER.model(content, model), content);
  }

  private static Corrector read(TextModel model, Path folder) throws IOException {
    return new Corrector(
        new SoundAlikes(model, Channel.read(folder, model)),
        Classifier.read(folder.resolve(RANKER)));
  }

  /** Writes the files of what was learned into a folder, as a language pack holds them. */
  public void writeWeights(Path folder) throws IOException {
    soundAlikes.channel().write(folder);
    ranker.weights().write(folder.resolve(RANKER));
  }

  /** Corrects written text or bare spoken words, and answers in the same form. */
  public Correction correct(String text, Study study) {
    return correct(reader.read(text), study);
  }

  /** Corrects Dikte's own result, with its confidences and alternatives. */
  public Correction correct(Report report, Study study) {
    return correct(reader.read(report), study);
  }

  private Correction correct(Manuscript manuscript, Study study) {
    return decide(new Doubts(soundAlikes, manuscript, reader.read(study.text()).spoken()));
  }

  SoundAlikes soundAlikes() {
    return soundAlikes;
  }

  Correction decide(Doubts doubts) {
    Revision revision = new Revision(doubts.manuscript(), guard, model.language().locale());
    List<Ranked> ranked = caution.isForeign(doubts.manuscript()) ? List.of() : rank(doubts);
    for (Ranked each : caution.sure(doubts.manuscript(), ranked)) {
      revision.make(each.edit(), each.probability());
    }
    for (Ranked each : ranked) {
      if (each.probability() >= WORTH_SUGGESTING) {
        revision.suggest(each.edit(), each.probability());
      }
    }
    return revision.finish();
  }

  private List<Ranked> rank(Doubts doubts) {
    EditFeatures features = new EditFeatures(model, doubts);
    List<Ranked> ranked = new ArrayList<>();
    for (Edit edit : doubts.edits()) {
      if (edit.share() >= LEAST_SHARE) {
        ranked.add(new Ranked(edit, ranker.probability(features.of(edit))));
      }
    }
    ranked.sort(Comparator.comparingDouble(each -> -each.probability()));
    return ranked;
  }
}
