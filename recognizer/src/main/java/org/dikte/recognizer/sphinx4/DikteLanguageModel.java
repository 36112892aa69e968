package org.dikte.recognizer.sphinx4;

import edu.cmu.sphinx.linguist.WordSequence;
import edu.cmu.sphinx.linguist.dictionary.Dictionary;
import edu.cmu.sphinx.linguist.language.ngram.LanguageModel;
import edu.cmu.sphinx.util.LogMath;
import edu.cmu.sphinx.util.props.PropertySheet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.dikte.lm.NgramModel;

/** One of Dikte's n-grams under Sphinx4's own search. From XML, it is the model's rescoring one. */
public final class DikteLanguageModel implements LanguageModel, ModelComponent {
  private NgramModel model;
  private int maxDepth;

  /** For Sphinx4's XML, which goes on to call {@link #newProperties}. */
  @SuppressWarnings("NullAway.Init")
  public DikteLanguageModel() {}

  public DikteLanguageModel(NgramModel model) {
    this.model = model;
    this.maxDepth = model.order();
  }

  @Override
  public void newProperties(PropertySheet properties) {
    model = ModelComponent.read(properties, folder -> folder.readParts().rescoring());
    int asked = properties.getInt(PROP_MAX_DEPTH);
    maxDepth = asked > 0 ? Math.min(asked, model.order()) : model.order();
  }

  /** The probability of the last word after the others, in Sphinx4's logarithms. */
  @Override
  public float getProbability(WordSequence words) {
    int state = NgramModel.EMPTY_STATE;
    float log10Probability = 0;
    for (int i = 0; i < words.size(); i++) {
      long step = model.step(state, model.vocabulary().id(words.getWord(i).getSpelling()));
      state = NgramModel.nextState(step);
      log10Probability = NgramModel.log10Probability(step);
    }
    return LogMath.getLogMath().log10ToLog(log10Probability);
  }

  /** None, as in Sphinx4's default models. */
  @Override
  public float getSmear(WordSequence words) {
    return LogMath.LOG_ONE;
  }

  @Override
  public Set<String> getVocabulary() {
    Set<String> words = new LinkedHashSet<>(model.vocabulary().words());
    words.add(Dictionary.SENTENCE_START_SPELLING);
    words.add(Dictionary.SENTENCE_END_SPELLING);
    return words;
  }

  @Override
  public int getMaxDepth() {
    return maxDepth;
  }

  @Override
  public void allocate() {}

  @Override
  public void deallocate() {}

  @Override
  public void onUtteranceEnd() {}
}
