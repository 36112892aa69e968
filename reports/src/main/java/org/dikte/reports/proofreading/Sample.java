package org.dikte.reports.proofreading;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.dikte.reports.Reporter;
import org.dikte.reports.proofreading.Manuscript.Sentence;

/** A {@link Pair} as tokens, to learn from or to measure on. */
public record Sample(Manuscript transcript, Manuscript reference, Study study) {
  private static final int SHORTEST_ANCHOR = 4;

  public static List<Sample> of(List<Pair> pairs, TextModel model) {
    ManuscriptReader reader = new ManuscriptReader(model);
    Reporter reporter = new Reporter(model.recognizer());
    return pairs.stream()
        .map(
            pair ->
                new Sample(
                    pair.words().isEmpty()
                        ? reader.read(pair.asr())
                        : reader.read(reporter.report(pair.transcript())),
                    reader.read(pair.reference()),
                    pair.study()))
        .toList();
  }

  /**
   * The transcript's tokens that the reference does not keep. A token is kept if it is there as it
   * is written or as it is said, so "5 mm" for "five millimeters" is no edit.
   */
  public BitSet deleted() {
    Set<List<String>> anchors = onceOnly(transcript);
    anchors.retainAll(onceOnly(reference));
    BitSet kept = kept(token -> List.of(token.folded()), anchors);
    BitSet keptWords = kept(Token::spoken, anchors);
    BitSet deleted = new BitSet();
    int word = 0;
    for (int at = 0; at < transcript.tokens().size(); at++) {
      int end = word + transcript.tokens().get(at).spoken().size();
      deleted.set(at, !kept.get(at) && keptWords.nextClearBit(word) < end);
      word = end;
    }
    return deleted;
  }

  private BitSet kept(Function<Token, List<String>> form, Set<List<String>> anchors) {
    return Gestalt.kept(symbols(transcript, form, anchors), symbols(reference, form, anchors));
  }

  /**
   * The words of a sentence that both texts have once are made to match only each other. Else a
   * deleted sentence would keep the "the" with which the next one starts too.
   */
  private static List<String> symbols(
      Manuscript text, Function<Token, List<String>> form, Set<List<String>> anchors) {
    List<String> folded = text.folded();
    List<String> symbols = new ArrayList<>();
    for (Sentence sentence : text.sentences()) {
      List<String> words = folded.subList(sentence.from(), sentence.to());
      String tag = anchors.contains(words) ? words.hashCode() + " " : "";
      for (Token token : text.tokens().subList(sentence.from(), sentence.to())) {
        form.apply(token).forEach(word -> symbols.add(tag + word));
      }
    }
    return symbols;
  }

  private static Set<List<String>> onceOnly(Manuscript text) {
    List<String> folded = text.folded();
    Set<List<String>> once = new HashSet<>();
    Set<List<String>> again = new HashSet<>();
    for (Sentence sentence : text.sentences()) {
      List<String> words = folded.subList(sentence.from(), sentence.to());
      if (sentence.length() >= SHORTEST_ANCHOR && !once.add(words)) {
        again.add(words);
      }
    }
    once.removeAll(again);
    return once;
  }
}
