package org.dikte.recognizer.sphinx4;

import edu.cmu.sphinx.linguist.SearchStateArc;
import edu.cmu.sphinx.linguist.WordSearchState;
import edu.cmu.sphinx.linguist.WordSequence;
import edu.cmu.sphinx.linguist.dictionary.Pronunciation;

/** What a token needs to stand for a word that has ended. It is no part of any search graph. */
record WordState(Pronunciation pronunciation, boolean isFinal) implements WordSearchState {
  @Override
  public Pronunciation getPronunciation() {
    return pronunciation;
  }

  @Override
  public boolean isWordStart() {
    return false;
  }

  @Override
  public SearchStateArc[] getSuccessors() {
    return new SearchStateArc[0];
  }

  @Override
  public boolean isEmitting() {
    return false;
  }

  @Override
  public String toPrettyString() {
    return getSignature();
  }

  @Override
  public String getSignature() {
    return pronunciation.getWord().getSpelling();
  }

  @Override
  public WordSequence getWordHistory() {
    return new WordSequence(pronunciation.getWord());
  }

  @Override
  public Object getLexState() {
    return pronunciation;
  }

  @Override
  public int getOrder() {
    return 0;
  }
}
