package org.dikte.learning.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.Evaluation;
import org.dikte.corpora.scoring.Trial;
import org.dikte.corpora.text.Formatter;
import org.dikte.corpora.text.OneLine;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Transcript;

/**
 * Pairs what was recognised with a manifest's text.
 *
 * <p>Spoken words are compared as they stand. A finished report does not show how it was said, so
 * then each hypothesis is written as a report too, and both are compared as their usual spoken
 * words without marks.
 */
public final class Trials {
  private final LanguagePack language;
  private final Verbalizer verbalizer;
  private final Formatter formatter;
  private final int nBest;
  private final List<Trial> trials = new ArrayList<>();

  public Trials(LanguagePack language, int nBest) {
    this.language = language;
    this.verbalizer = new Verbalizer(language);
    this.formatter = new Formatter(language);
    this.nBest = nBest;
  }

  /** A recording without a transcript counts as all deletions. */
  public void add(Recording recording, Optional<Transcript> heard) {
    Transcript transcript = heard.orElse(new Transcript(List.of(), List.of()));
    String text = OneLine.unescape(recording.text());
    List<String> words = List.of(language.fold(text).strip().split("\\s+", -1));
    boolean finished = !text.isBlank() && !isSpoken(text, words);
    List<List<String>> hypotheses = new ArrayList<>();
    for (Hypothesis hypothesis : transcript.nBest(nBest)) {
      hypotheses.add(comparable(hypothesis.words(), finished));
    }
    List<String> reference = finished ? unmarked(text) : text.isBlank() ? List.of() : words;
    trials.add(
        new Trial(
            recording.id(),
            recording.speaker(),
            reference,
            hypotheses,
            comparable(transcript.firstPass(), finished)));
  }

  public Evaluation evaluate() {
    return Evaluation.of(
        trials,
        Map.of(
            "sides",
            language::isSide,
            "negations",
            language::isNegation,
            "numbers",
            language::isNumber));
  }

  /** Spoken words have no digits or marks, and are all in one case or name their punctuation. */
  private boolean isSpoken(String text, List<String> words) {
    return text.matches("[\\p{L}\\p{M}'\\s]*")
        && (text.matches("\\P{Lu}*")
            || text.matches("\\P{Ll}*")
            || formatter.speaksPunctuation(words));
  }

  private List<String> comparable(List<String> said, boolean finished) {
    return finished ? unmarked(formatter.format(String.join(" ", said)).text()) : said;
  }

  private List<String> unmarked(String report) {
    return verbalizer.speak(report).stream()
        .filter(word -> !word.mark())
        .map(SpokenWord::word)
        .toList();
  }
}
