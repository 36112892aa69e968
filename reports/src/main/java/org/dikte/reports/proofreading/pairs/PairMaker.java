package org.dikte.reports.proofreading.pairs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.Manuscript.Sentence;
import org.dikte.reports.proofreading.ManuscriptReader;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Token;
import org.dikte.reports.proofreading.sounds.SoundAlikes;

/**
 * Makes pairs from clean texts. A corrector that works by sound can learn nothing from a bare mask,
 * so for training, the words under a mask are misheard. The same texts give the same pairs.
 */
public final class PairMaker {
  public static final String MASK = "<mask>";

  /** For sound-alike pairs, the chances that a word starts a mistake. Each text draws one. */
  private static final double[] RATES = {0.01, 0.015, 0.02, 0.03, 0.05, 0.15, 0.3};

  /** At a higher rate than this, the recognizer is a poor one, and writes bare spoken words. */
  private static final double HIGHEST_WRITTEN_RATE = 0.1;

  private static final double MEDICAL_FACTOR = 3;
  private static final double LONGER_MISTAKE = 0.25;
  private static final int LONGEST_MISTAKE = 3;

  // Huh et al. apply each kind of edit with a chance between these, to half of a sentence's words.
  private static final double LEAST_EDIT_CHANCE = 0.5;
  private static final double MOST_EDIT_CHANCE = 0.9;
  private static final double EDITED_SHARE = 0.5;

  private static final long SEED = 1;

  private final ManuscriptReader reader;
  private final List<Manuscript> texts;
  private final List<String> allWords = new ArrayList<>();
  private final Set<String> medical;
  private final Random random = new Random(SEED);
  private final Mishearing mishearing;

  public PairMaker(SoundAlikes soundAlikes, List<String> texts) throws IOException {
    reader = new ManuscriptReader(soundAlikes.model());
    this.texts = texts.stream().map(reader::read).toList();
    this.texts.forEach(text -> allWords.addAll(text.folded()));
    medical = MedicalVocabulary.of(this.texts, soundAlikes.model());
    mishearing = new Mishearing(soundAlikes, random);
  }

  /** A pair for each text, with {@link #MASK} for each masked word, as the papers have them. */
  public List<Pair> masked(Strategy strategy) {
    return pairs(strategy, words -> Collections.nCopies(words.size(), MASK));
  }

  /** A pair for each text, with the masked words misheard. */
  public List<Pair> misheard(Strategy strategy) {
    return pairs(strategy, mishearing::of);
  }

  /** Each text as a pair without a mistake, which teaches what to leave alone. */
  public List<Pair> clean() {
    return texts.stream().map(text -> new Pair("clean", text.text(), text.text())).toList();
  }

  private List<Pair> pairs(Strategy strategy, UnaryOperator<List<String>> underMask) {
    random.setSeed(SEED + strategy.toString().hashCode());
    List<Pair> pairs = new ArrayList<>();
    for (Manuscript whole : texts) {
      double rate = RATES[random.nextInt(RATES.length)];
      Manuscript text = strategy == Strategy.CM_P_STAR ? medicalSentences(whole) : whole;
      if (strategy == Strategy.SOUND_ALIKE && rate > HIGHEST_WRITTEN_RATE) {
        text = reader.read(String.join(" ", text.spoken()));
      }
      String garbled =
          switch (strategy) {
            case RANDOM_EDITS -> randomlyEdited(text);
            case SOUND_ALIKE -> rewritten(text, mistaken(text, rate), mishearing::of);
            default -> rewritten(text, masks(text, strategy), underMask);
          };
      if (!text.tokens().isEmpty()) {
        pairs.add(new Pair(strategy.toString(), garbled, text.text()));
      }
    }
    return pairs;
  }

  private Manuscript medicalSentences(Manuscript text) {
    List<String> words = text.folded();
    StringBuilder kept = new StringBuilder();
    for (Sentence sentence : text.sentences()) {
      if (words.subList(sentence.from(), sentence.to()).stream().anyMatch(medical::contains)) {
        kept.append(text.textOf(sentence));
      }
    }
    return reader.read(kept.toString().strip());
  }

  private BitSet masks(Manuscript text, Strategy strategy) {
    List<String> words = text.folded();
    BitSet masked = new BitSet();
    for (Sentence sentence : text.sentences()) {
      Masks.of(words.subList(sentence.from(), sentence.to()), medical, strategy, random).stream()
          .forEach(at -> masked.set(sentence.from() + at));
    }
    return masked;
  }

  private BitSet mistaken(Manuscript text, double rate) {
    BitSet mistaken = new BitSet();
    for (int at = 0; at < text.tokens().size(); at++) {
      double chance = medical.contains(text.tokens().get(at).folded()) ? MEDICAL_FACTOR : 1;
      boolean runsOn = at > 0 && mistaken.get(at - 1) && random.nextDouble() < LONGER_MISTAKE;
      mistaken.set(at, runsOn || random.nextDouble() < chance * rate);
    }
    return mistaken;
  }

  /** Replaces each short run of chosen plain words that no mark divides. */
  private static String rewritten(
      Manuscript text, BitSet chosen, UnaryOperator<List<String>> replacement) {
    List<Token> tokens = text.tokens();
    Rewriting rewriting = new Rewriting(text);
    for (int from = chosen.nextSetBit(0); from >= 0; ) {
      int to = from + 1;
      if (!tokens.get(from).fixed()) {
        while (to - from < LONGEST_MISTAKE && chosen.get(to) && continues(tokens.get(to))) {
          to++;
        }
        rewriting.replace(from, to, replacement.apply(text.spoken(from, to)));
      }
      from = chosen.nextSetBit(to);
    }
    return rewriting.finish();
  }

  private static boolean continues(Token token) {
    return !token.fixed() && token.before() == Token.Gap.SPACE;
  }

  private String randomlyEdited(Manuscript text) {
    Rewriting rewriting = new Rewriting(text);
    for (Sentence sentence : text.sentences()) {
      double chance = random.nextDouble(LEAST_EDIT_CHANCE, MOST_EDIT_CHANCE);
      boolean[] applied = new boolean[3];
      for (int kind = 0; kind < applied.length; kind++) {
        applied[kind] = random.nextDouble() < chance;
      }
      for (int at = sentence.from(); at < sentence.to(); at++) {
        int kind = random.nextInt(applied.length);
        if (applied[kind] && random.nextDouble() < EDITED_SHARE) {
          String other = allWords.get(random.nextInt(allWords.size()));
          List<List<String>> removedReplacedInserted =
              List.of(List.of(), List.of(other), List.of(text.tokens().get(at).text(), other));
          rewriting.replace(at, at + 1, removedReplacedInserted.get(kind));
        }
      }
    }
    return rewriting.finish();
  }
}
