package org.dikte.learning.profile;

import static org.dikte.acoustic.features.FeatureSettings.FRAME_MILLIS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.features.Features;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.learning.pronunciation.Example;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.AlignedSpeech;
import org.dikte.recognizer.Neighbours;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;
import org.dikte.recognizer.search.NgramGrammar;

/**
 * Cuts the words out of aligned passages, each with the rivals that the recognizer heard there.
 *
 * <p>A miss seldom keeps to the bounds of a word: its rival may be a phrase, or the word may have
 * been pruned though it would have won. So a missed word also meets its own shadow, which has its
 * phones and a head start, and only a variant that fits clearly better can mend it.
 */
final class Cuttings {
  /** How many phones of its neighbours a word is cut out with. */
  private static final int CONTEXT_PHONES = 2;

  private static final int PAUSE_FRAMES = 10;

  /** The shadow's name among the contenders; no word has it. */
  private static final String SHADOW = "<shadow>";

  private static final double SHADOW_LOG10_LEAD = 0.5;

  private final AcousticModel sounds;
  private final NgramModel ngrams;
  private final Function<String, List<Pronunciation>> lexicon;
  private final IntUnaryOperator phoneOfSenone;

  /**
   * One word, ready for the pronunciation loop.
   *
   * @param confidence the recognizer's, in this word; 0 if it missed it
   * @param heardAs the single word that was heard in its place, or else nothing
   */
  record Cutting(Example example, double confidence, Optional<String> heardAs) {
    String word() {
      return example.word();
    }
  }

  /** The phones beside a word, and the frame at which they end, going away from it. */
  private record Margin(List<String> phones, int edge) {}

  Cuttings(AcousticModel sounds, NgramModel ngrams, Function<String, List<Pronunciation>> lexicon) {
    this.sounds = sounds;
    this.ngrams = ngrams;
    this.lexicon = lexicon;
    this.phoneOfSenone = sounds.phoneOfSenone();
  }

  List<Cutting> of(String recording, List<AlignedPassage> passages, Transcript transcript) {
    NavigableMap<Long, Word> byMiddle = new TreeMap<>();
    for (Word word : transcript.words()) {
      byMiddle.put((word.startMillis() + word.endMillis()) / 2 / FRAME_MILLIS, word);
    }
    List<Cutting> cuttings = new ArrayList<>();
    for (AlignedPassage passage : passages) {
      int state = NgramModel.EMPTY_STATE;
      long first = passage.frames().firstFrame();
      for (AlignedSpeech.Word word : passage.speech().words()) {
        List<Word> heard =
            List.copyOf(byMiddle.subMap(first + word.start(), first + word.end()).values());
        cuttings.add(cut(recording, passage, word, state, heard));
        state = NgramModel.nextState(ngrams.step(state, ngrams.vocabulary().id(word.text())));
      }
    }
    return cuttings;
  }

  private Cutting cut(
      String recording,
      AlignedPassage passage,
      AlignedSpeech.Word word,
      int state,
      List<Word> heard) {
    String text = word.text();
    Optional<Word> hit = heard.stream().filter(one -> one.text().equals(text)).findFirst();
    Lexicon.Builder contenders = Lexicon.builder().add(text, lexicon.apply(text));
    for (Word rival : heard) {
      contenders.add(rival.text(), lexicon.apply(rival.text()));
      rival
          .alternatives()
          .forEach(other -> contenders.add(other.text(), lexicon.apply(other.text())));
    }
    if (hit.isEmpty()) {
      contenders.add(SHADOW, lexicon.apply(text));
    }
    Margin before = margin(passage.speech().senones(), word.start() - 1, -1);
    Margin after = margin(passage.speech().senones(), word.end(), 1);
    Collections.reverse(before.phones);
    Features frames = passage.frames().part(before.edge + 1, after.edge);
    Example example =
        new Example(
            text,
            "",
            recording,
            () -> sounds.score(frames),
            new Neighbours(before.phones, after.phones),
            contenders.build(),
            other ->
                other.equals(SHADOW)
                    ? log10(state, text) + SHADOW_LOG10_LEAD
                    : log10(state, other));
    return new Cutting(
        example,
        hit.map(Word::confidence).orElse(0.0),
        hit.isEmpty() && heard.size() == 1 ? Optional.of(heard.get(0).text()) : Optional.empty());
  }

  /** Walks away from a word, over a few phones or a little way into a pause. */
  private Margin margin(int[] senones, int from, int step) {
    Hmms hmms = sounds.hmms();
    List<String> phones = new ArrayList<>();
    int last = -1;
    int paused = 0;
    int frame = from;
    for (; frame >= 0 && frame < senones.length && paused < PAUSE_FRAMES; frame += step) {
      int phone = phoneOfSenone.applyAsInt(senones[frame]);
      if (hmms.isFiller(phone)) {
        paused++;
      } else if (phone != last) {
        if (paused > 0 || phones.size() == CONTEXT_PHONES) {
          break;
        }
        phones.add(hmms.phones().get(phone));
      }
      last = phone;
    }
    return new Margin(phones, frame);
  }

  private double log10(int state, String word) {
    int id = ngrams.vocabulary().id(word);
    return id == Vocabulary.UNKNOWN
        ? NgramGrammar.ADDED_WORD_LOG10_PROBABILITY
        : NgramModel.log10Probability(ngrams.step(state, id));
  }
}
