package org.dikte.learning.profile;

import static org.dikte.acoustic.features.FeatureSettings.FRAME_MILLIS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.learning.profile.Lesson.Passage;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stretches in which a report says just what was said, given the words that a recognizer
 * heard while it expected that report.
 *
 * <p>Where the two differ, either the report was edited or the speaker says a word in their own
 * way. The first must not be learned and the second is what learning is after. They are told apart
 * by sound: a short difference is bridged with the report's words if those sound like what was
 * heard.
 */
final class Passages {
  /** Fewer words in a row than this may agree by chance. */
  private static final int SHORTEST = 3;

  private static final int MAX_BRIDGED_WORDS = 4;
  private static final int PAUSE_MILLIS = 250;

  /** The share of its phones by which a word may be misheard, and still be taken as said. */
  private static final double MAX_DISTANCE = 0.6;

  private final LanguagePack language;
  private final Function<String, List<Pronunciation>> lexicon;
  private final List<Word> heard;

  /** For each word that was heard, the words that were said there; null where that is not known. */
  private final List<@Nullable List<String>> said = new ArrayList<>();

  /** The heard words before which the report has words that were not heard. */
  private final BitSet afterOmission = new BitSet();

  private Passages(
      LanguagePack language, Function<String, List<Pronunciation>> lexicon, List<Word> heard) {
    this.language = language;
    this.lexicon = lexicon;
    this.heard = heard;
  }

  /** The passages, in order. None crosses from one segment into the next. */
  static List<Passage> find(
      List<SpokenWord> report,
      Transcript heard,
      LanguagePack language,
      Function<String, List<Pronunciation>> lexicon) {
    Passages passages = new Passages(language, lexicon, heard.words());
    passages.explain(report);
    int shortest = (int) Math.min(SHORTEST, report.stream().filter(word -> !word.mark()).count());
    List<Passage> found = new ArrayList<>();
    int from = 0;
    for (Segment segment : heard.segments()) {
      passages.collect(from, from + segment.words().size(), found);
      from += segment.words().size();
    }
    return found.stream().filter(passage -> passage.words().size() >= shortest).toList();
  }

  /** The edits that turn one string of phones into another, as a share of the longer. */
  static double distance(List<String> phones, List<String> others) {
    return Alignment.of(phones, others).counts().errors()
        / (double) Math.max(1, Math.max(phones.size(), others.size()));
  }

  private void explain(List<SpokenWord> report) {
    Iterator<SpokenWord> written = report.iterator();
    List<SpokenWord> missed = new ArrayList<>();
    List<String> instead = new ArrayList<>();
    for (Alignment.Step step :
        Alignment.of(
                report.stream().map(SpokenWord::word).toList(),
                heard.stream().map(Word::text).toList())
            .steps()) {
      if (step.kind() == Alignment.Kind.CORRECT) {
        settle(missed, instead);
        missed.clear();
        instead.clear();
        said.add(List.of(written.next().word()));
        continue;
      }
      if (step.kind() != Alignment.Kind.INSERTION) {
        missed.add(written.next());
      }
      if (step.kind() != Alignment.Kind.DELETION) {
        instead.add(step.hypothesis());
      }
    }
    settle(missed, instead);
  }

  /** Decides on one difference. The marks in it may have been said, or not. */
  private void settle(List<SpokenWord> missed, List<String> instead) {
    List<String> plain = missed.stream().filter(w -> !w.mark()).map(SpokenWord::word).toList();
    if (instead.isEmpty()) {
      afterOmission.set(said.size(), !plain.isEmpty());
      return;
    }
    Optional<List<String>> bridge =
        Stream.of(plain, missed.stream().map(SpokenWord::word).toList())
            .filter(words -> mayBeMisheard(words, instead))
            .filter(words -> distance(phones(words), phones(instead)) <= MAX_DISTANCE)
            .min(Comparator.comparingDouble(words -> distance(phones(words), phones(instead))));
    said.add(bridge.orElse(null));
    said.addAll(Collections.nCopies(instead.size() - 1, bridge.isEmpty() ? null : List.of()));
  }

  /** Sides, negations and numbers sound alike in pairs, and are what editors correct. */
  private boolean mayBeMisheard(List<String> words, List<String> instead) {
    return !words.isEmpty()
        && words.size() <= MAX_BRIDGED_WORDS
        && instead.size() <= 2 * MAX_BRIDGED_WORDS
        && words.stream().noneMatch(word -> lexicon.apply(word).isEmpty())
        && words.stream()
            .noneMatch(w -> language.isSide(w) || language.isNegation(w) || language.isNumber(w));
  }

  private List<String> phones(List<String> words) {
    return words.stream()
        .flatMap(word -> lexicon.apply(word).stream().limit(1))
        .flatMap(pronunciation -> pronunciation.phones().stream())
        .toList();
  }

  /** A passage takes in the pauses around it, unless words may have been said unheard there. */
  private void collect(int from, int to, List<Passage> found) {
    for (int first = from, end; first < to; first = Math.max(end, first + 1)) {
      List<String> words = new ArrayList<>();
      for (end = first; end < to && (end == first || !afterOmission.get(end)); end++) {
        List<String> here = said.get(end);
        if (here == null) {
          break;
        }
        words.addAll(here);
      }
      if (!words.isEmpty()) {
        long start = heard.get(first).startMillis();
        long stop = heard.get(end - 1).endMillis();
        if (!afterOmission.get(first)) {
          start = Math.max(start - PAUSE_MILLIS, first == 0 ? 0 : heard.get(first - 1).endMillis());
        }
        if (!afterOmission.get(end)) {
          stop =
              Math.min(
                  stop + PAUSE_MILLIS,
                  end == heard.size() ? Long.MAX_VALUE : heard.get(end).startMillis());
        }
        found.add(new Passage(words, (int) (start / FRAME_MILLIS), (int) (stop / FRAME_MILLIS)));
      }
    }
  }
}
