package org.dikte.recognizer.sphinx4;

import edu.cmu.sphinx.decoder.search.ActiveList;
import edu.cmu.sphinx.decoder.search.SimpleActiveListFactory;
import edu.cmu.sphinx.decoder.search.Token;
import edu.cmu.sphinx.linguist.acoustic.Unit;
import edu.cmu.sphinx.linguist.dictionary.Pronunciation;
import edu.cmu.sphinx.result.Result;
import edu.cmu.sphinx.result.WordResult;
import edu.cmu.sphinx.util.LogMath;
import edu.cmu.sphinx.util.TimeFrame;
import java.util.ArrayList;
import java.util.List;
import org.dikte.recognizer.Word;

/**
 * Dikte's words as a Sphinx4 result, which has one path with a token for each word. Sphinx4 would
 * guess the times from tokens and set each confidence to one, so the timed words are kept here.
 */
final class WordsResult extends Result {
  private final List<WordResult> words;

  private WordsResult(List<WordResult> words, ActiveList path, long endMillis, boolean isFinal) {
    super(path, isFinal ? path.getTokens() : List.of(), endMillis, isFinal, false, false);
    this.words = List.copyOf(words);
  }

  static Result of(List<Word> heard, Frames frames, boolean isFinal) {
    List<WordResult> words = new ArrayList<>();
    Token last = new Token(new WordState(pronunciation("<s>", true), false), frames.inStream(0));
    for (Word word : heard) {
      Pronunciation spelled = pronunciation(word.text(), false);
      var time =
          new TimeFrame(frames.inStream(word.startMillis()), frames.inStream(word.endMillis()));
      words.add(
          new WordResult(
              spelled.getWord(), time, 0, LogMath.getLogMath().linearToLog(word.confidence())));
      last = new Token(last, new WordState(spelled, false), 0, 0, 0, time.getEnd());
    }
    if (isFinal) {
      last =
          new Token(
              last, new WordState(pronunciation("</s>", true), true), 0, 0, 0, frames.endMillis());
    }
    ActiveList path = new SimpleActiveListFactory(-1, 1).newInstance();
    path.add(last);
    return new WordsResult(words, path, frames.endMillis(), isFinal);
  }

  /** Silences and noises are never listed. */
  @Override
  public List<WordResult> getTimedBestResult(boolean withFillers) {
    return new ArrayList<>(words);
  }

  /** A token names its word through a pronunciation. This one has no phones. */
  private static Pronunciation pronunciation(String text, boolean filler) {
    var pronunciation = new Pronunciation(Unit.EMPTY_ARRAY, null, 1);
    DikteDictionary.word(text, filler, pronunciation);
    return pronunciation;
  }
}
