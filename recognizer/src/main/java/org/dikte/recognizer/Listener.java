package org.dikte.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.audio.Resampler;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.ctc.CtcOptions;
import org.dikte.recognizer.ctc.Letters;
import org.dikte.recognizer.ctc.Units;
import org.dikte.recognizer.joining.Judge;
import org.dikte.recognizer.search.Pronunciations;

/** A network, with the ways in which it may write each of a model's words. */
record Listener(SpeechNetwork network, Units units, Pronunciations spellings) {
  // Networks learn from sentences, and mishear a word or two unless there is silence around them.
  private static final int SHORT_SECONDS = 2;
  private static final int PADDING_MILLIS = 300;

  /** The units are learned from the model's own vocabulary, so overlays do not change them. */
  static Listener of(
      SpeechNetwork network,
      ModelParts parts,
      Words words,
      Pronunciations said,
      CtcOptions options) {
    int known = words.vocabulary().size();
    Units units =
        new Units(
            new Letters(network.alphabet(), parts.language()),
            parts.acoustic().hmms().phones(),
            parts.pronunciations(),
            known,
            words::text,
            options);
    return new Listener(
        network,
        units,
        Pronunciations.of(
            units.hmms(), known + words.addedCount(), id -> units.ways(words.text(id), said, id)));
  }

  /** This listener after these words have got more pronunciations. */
  Listener with(Iterable<Integer> changed, Words words, Pronunciations said) {
    Map<Integer, List<Pronunciation>> ways = new LinkedHashMap<>();
    changed.forEach(id -> ways.put(id, units.ways(words.text(id), said, id)));
    return with(ways);
  }

  Listener withSpellings(Lexicon learned, Words words) {
    Map<Integer, List<Pronunciation>> ways = new LinkedHashMap<>();
    for (String word : learned.words()) {
      List<Pronunciation> spelled = new ArrayList<>();
      for (Pronunciation way : learned.pronunciations(word)) {
        spelled.addAll(units.spelling(String.join("", way.phones()), way.probability()));
      }
      ways.put(words.id(word), spelled);
    }
    ways.remove(Vocabulary.UNKNOWN);
    return with(ways);
  }

  private Listener with(Map<Integer, List<Pronunciation>> ways) {
    return new Listener(network, units, spellings.with(units.hmms(), ways));
  }

  float[][] logits(float[] samples, int sampleRate) {
    Resampler resampler = new Resampler(sampleRate, network.sampleRate());
    float[] resampled = resampler.push(samples, samples.length);
    if (resampled.length >= SHORT_SECONDS * network.sampleRate()) {
      return network.logits(resampled);
    }
    int frames = PADDING_MILLIS / network.frameMillis();
    int silence = frames * network.frameMillis() * network.sampleRate() / 1000;
    float[] padded = new float[resampled.length + 2 * silence];
    System.arraycopy(resampled, 0, padded, silence, resampled.length);
    float[][] logits = network.logits(padded);
    return Arrays.copyOfRange(logits, frames, Math.max(frames, logits.length - frames));
  }

  AcousticScores score(float[][] logits) {
    return units.score(logits, steps());
  }

  /** The network's frames from one of the search's up to another. */
  List<float[]> between(List<float[]> logits, int start, int end) {
    return logits.subList(start / steps(), end / steps());
  }

  /** How many of the search's frames one of the network's is. */
  private int steps() {
    return network.frameMillis() / FeatureSettings.FRAME_MILLIS;
  }

  Judge judge(AcousticScores scores) {
    return new Judge(units.hmms(), spellings, NeuralPass.OPTIONS, scores);
  }
}
