package org.dikte.reports.correction;

import java.util.ArrayList;
import java.util.List;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.corpora.scoring.ErrorCounts;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.reports.proofreading.ManuscriptReader;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Sample;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.sounds.Doubts;
import org.dikte.reports.proofreading.sounds.SoundAlikes;

/** Pairs that are searched once, to train or to measure any number of rankers on. */
public final class Searched {
  record Text(Sample sample, Doubts doubts) {}

  /** What a corrector left of the errors, and how much it did. */
  public record Outcome(ErrorCounts after, int changes, int suggestions) {
    public Outcome plus(Outcome other) {
      return new Outcome(
          after.plus(other.after), changes + other.changes, suggestions + other.suggestions);
    }
  }

  private final TextModel model;
  private final Verbalizer verbalizer;
  private final List<Text> texts = new ArrayList<>();

  private Searched(TextModel model) {
    this.model = model;
    verbalizer = new Verbalizer(model.language());
  }

  static Searched of(List<Pair> pairs, SoundAlikes soundAlikes) {
    Searched searched = new Searched(soundAlikes.model());
    ManuscriptReader reader = new ManuscriptReader(searched.model);
    for (Sample sample : Sample.of(pairs, searched.model)) {
      List<String> context = reader.read(sample.study().text()).spoken();
      searched.texts.add(new Text(sample, new Doubts(soundAlikes, sample.transcript(), context)));
    }
    return searched;
  }

  /** Searches pairs as a corrector does. */
  public static Searched of(List<Pair> pairs, Corrector corrector) {
    return of(pairs, corrector.soundAlikes());
  }

  /** Errors are counted in spoken words, without the marks. */
  public ErrorCounts errorsBefore() {
    return texts.stream()
        .map(text -> errors(text, text.sample.transcript().text()))
        .reduce(ErrorCounts.NONE, ErrorCounts::plus);
  }

  /** Lets a corrector decide on the edits that were found. */
  public Outcome outcome(Corrector corrector) {
    ErrorCounts after = ErrorCounts.NONE;
    int changes = 0;
    int suggestions = 0;
    for (Text text : texts) {
      Correction correction = corrector.decide(text.doubts);
      after = after.plus(errors(text, correction.text()));
      changes += correction.changes().size();
      suggestions += correction.suggestions().size();
    }
    return new Outcome(after, changes, suggestions);
  }

  private ErrorCounts errors(Text text, String written) {
    return Alignment.of(words(text.sample.reference().text()), words(written)).counts();
  }

  private List<String> words(String text) {
    List<String> marks = model.language().hiddenMarks();
    return verbalizer.speak(text).stream()
        .filter(word -> !word.mark() && !marks.contains(word.word()))
        .map(SpokenWord::word)
        .toList();
  }

  List<Text> texts() {
    return texts;
  }
}
