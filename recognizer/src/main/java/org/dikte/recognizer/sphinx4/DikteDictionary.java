package org.dikte.recognizer.sphinx4;

import edu.cmu.sphinx.linguist.acoustic.Unit;
import edu.cmu.sphinx.linguist.acoustic.UnitManager;
import edu.cmu.sphinx.linguist.dictionary.Dictionary;
import edu.cmu.sphinx.linguist.dictionary.Pronunciation;
import edu.cmu.sphinx.linguist.dictionary.Word;
import edu.cmu.sphinx.util.props.PropertySheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dikte.acoustic.Hmms;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.recognizer.ModelFolder;
import org.jspecify.annotations.Nullable;

/** Dikte's lexicon under Sphinx4's own search. Each noise is a filler, spelled as its phone. */
public final class DikteDictionary implements Dictionary, ModelComponent {
  /** Sphinx4 compares words by identity, so each is made once. */
  private final Map<String, Word> words = new HashMap<>();

  private final List<Word> fillers = new ArrayList<>();
  private Lexicon lexicon;
  private UnitManager units;

  /** For Sphinx4's XML, which goes on to call {@link #newProperties}. */
  @SuppressWarnings("NullAway.Init")
  public DikteDictionary() {}

  /** The units must be those that Sphinx4's acoustic model uses. */
  public DikteDictionary(Lexicon lexicon, Hmms hmms, UnitManager units) {
    this.lexicon = lexicon;
    this.units = units;
    startWithFillers(hmms);
  }

  @Override
  public void newProperties(PropertySheet properties) {
    lexicon = ModelComponent.read(properties, ModelFolder::readLexicon);
    units = (UnitManager) properties.getComponent(PROP_UNIT_MANAGER);
    startWithFillers(ModelComponent.read(properties, ModelFolder::readAcoustic).hmms());
  }

  /** The word, or null if the lexicon lacks it. */
  @Override
  public @Nullable Word getWord(String text) {
    if (!words.containsKey(text) && lexicon.contains(text)) {
      Pronunciation[] variants =
          lexicon.pronunciations(text).stream()
              .map(variant -> pronunciation(variant.phones(), variant.probability(), false))
              .toArray(Pronunciation[]::new);
      words.put(text, word(text, false, variants));
    }
    return words.get(text);
  }

  @Override
  public Word getSentenceStartWord() {
    return Objects.requireNonNull(words.get(SENTENCE_START_SPELLING));
  }

  @Override
  public Word getSentenceEndWord() {
    return Objects.requireNonNull(words.get(SENTENCE_END_SPELLING));
  }

  @Override
  public Word getSilenceWord() {
    return Objects.requireNonNull(words.get(SILENCE_SPELLING));
  }

  @Override
  public Word[] getFillerWords() {
    return fillers.toArray(Word[]::new);
  }

  @Override
  public void allocate() {}

  @Override
  public void deallocate() {}

  /** Makes a word, and points its pronunciations back to it. */
  static Word word(String text, boolean filler, Pronunciation... variants) {
    Word word = new Word(text, variants, filler);
    for (Pronunciation variant : variants) {
      variant.setWord(word);
    }
    return word;
  }

  private void startWithFillers(Hmms hmms) {
    words.clear();
    fillers.clear();
    for (int filler : hmms.fillers()) {
      String phone = hmms.phones().get(filler);
      List<String> spellings =
          filler == hmms.silence()
              ? List.of(SENTENCE_START_SPELLING, SENTENCE_END_SPELLING, SILENCE_SPELLING)
              : List.of(phone);
      for (String text : spellings) {
        Word word = word(text, true, pronunciation(List.of(phone), 1, true));
        fillers.add(word);
        words.put(text, word);
      }
    }
  }

  private Pronunciation pronunciation(List<String> phones, double probability, boolean filler) {
    Unit[] sounds = phones.stream().map(phone -> units.getUnit(phone, filler)).toArray(Unit[]::new);
    return new Pronunciation(sounds, null, (float) probability);
  }
}
