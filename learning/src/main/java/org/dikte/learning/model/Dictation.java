package org.dikte.learning.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.dikte.corpora.archive.Passage;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.archive.ReportCleaner;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.lm.Corpus;

/**
 * A finished report as someone might have dictated it.
 *
 * @param exam the spoken words of its exam description
 * @param words its spoken words and marks, with {@link Corpus#GAP} where something was cut out
 */
public record Dictation(List<String> exam, List<SpokenWord> words) {
  private static final SpokenWord GAP = new SpokenWord(Corpus.GAP, false);

  /** People also start dictating in the middle of a report: this share of sentences are starts. */
  private static final double RESTART_CHANCE = 0.1;

  /** Cleans a report and says it, in one of the ways that people would. */
  public static Dictation of(Report report, Verbalizer verbalizer, RandomGenerator random) {
    List<SpokenWord> words = new ArrayList<>();
    for (Passage passage : ReportCleaner.clean(report.text())) {
      if (passage.startsAtGap()) {
        words.add(GAP);
      }
      words.addAll(verbalizer.speak(passage.text(), random));
      if (passage.endsAtGap()) {
        words.add(GAP);
      }
    }
    return new Dictation(
        verbalizer.speak(report.exam()).stream().map(SpokenWord::word).toList(), words);
  }

  /** The same dictation with each word as its units. */
  Dictation cut(Function<String, List<String>> units) {
    List<SpokenWord> pieces = new ArrayList<>(words.size());
    for (SpokenWord word : words) {
      List<String> cut = word.mark() ? List.of(word.word()) : units.apply(word.word());
      cut.forEach(unit -> pieces.add(cut.size() == 1 ? word : new SpokenWord(unit, false)));
    }
    return new Dictation(exam, pieces);
  }

  /** The words without any marks. */
  public List<String> plain() {
    return words.stream().filter(word -> !word.mark()).map(SpokenWord::word).toList();
  }

  /**
   * Adds the dictation to both forms of a training text. Half of the punctuated reports keep only
   * the marks that the recognizer can supply, so that "impression" is likely right after a full
   * stop.
   */
  void addTo(
      Corpus.Builder punctuated,
      Corpus.Builder plain,
      LanguagePack language,
      RandomGenerator random) {
    List<String> hiddenMarks = language.hiddenMarks();
    boolean allMarks = random.nextBoolean();
    List<String> withMarks = new ArrayList<>();
    List<String> withoutMarks = new ArrayList<>();
    boolean sentenceEnded = false;
    for (SpokenWord word : words) {
      if (!word.mark() && sentenceEnded && random.nextDouble() < RESTART_CHANCE) {
        punctuated.add(withMarks);
        plain.add(withoutMarks);
        withMarks.clear();
        withoutMarks.clear();
      }
      sentenceEnded = word.mark() && (sentenceEnded || hiddenMarks.indexOf(word.word()) == 0);
      if (!word.mark() || allMarks || hiddenMarks.contains(word.word())) {
        withMarks.add(word.word());
      }
      if (!word.mark()) {
        withoutMarks.add(word.word());
      }
    }
    punctuated.add(withMarks);
    plain.add(withoutMarks);
  }
}
