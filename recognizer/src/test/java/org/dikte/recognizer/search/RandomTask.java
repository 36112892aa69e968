package org.dikte.recognizer.search;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;

/** A recognition task that is small enough to search exhaustively, with everything in it random. */
public final class RandomTask implements AcousticScores {
  public static final SearchOptions NO_PRUNING =
      new SearchOptions(2, 1, 0.5, 3, 9000, 9000, 1 << 20, 9000, 1);

  private static final List<String> PHONES = List.of("+NSN+", "A", "B", "SIL", "C");
  private static final List<String> SPEECH = List.of("A", "B", "C");
  private static final int HMMS_PER_PHONE = 4;
  private static final int WORDS = 5;

  public final Hmms hmms;
  public final Corpus corpus;
  public final NgramModel bigram;
  public final Pronunciations pronunciations;
  public final int[] words =
      IntStream.range(0, WORDS).map(i -> Vocabulary.FIRST_WORD + i).toArray();
  private final Random random;
  private final int[][] scores;

  /** Without context, a phone has one HMM whatever its neighbours. */
  public RandomTask(long seed, int frames, boolean withContext) {
    random = new Random(seed);
    hmms = randomHmms(withContext ? HMMS_PER_PHONE : 1);
    List<List<String>> sentences = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      sentences.add(random.ints(3, 0, WORDS).mapToObj(word -> "w" + word).toList());
    }
    corpus =
        Corpus.of(
            sentences, Vocabulary.of(IntStream.range(0, WORDS).mapToObj(i -> "w" + i).toList()));
    bigram = KneserNey.estimate(corpus, 2);
    pronunciations =
        Pronunciations.of(
            hmms,
            bigram.vocabulary().size(),
            word -> word < words[0] ? List.of() : randomVariants());
    scores = new int[frames][];
    for (int frame = 0; frame < frames; frame++) {
      scores[frame] = random.ints(PHONES.size() * HMMS_PER_PHONE * Hmms.STATES, -6000, 0).toArray();
    }
  }

  public List<Pronunciation> randomVariants() {
    List<Pronunciation> variants = new ArrayList<>();
    for (int i = random.nextInt(2); i < 2; i++) {
      List<String> phones = random.ints(1 + random.nextInt(4), 0, 3).mapToObj(SPEECH::get).toList();
      variants.add(new Pronunciation(phones, 0.2 + 0.8 * random.nextDouble()));
    }
    return variants;
  }

  @Override
  public int frameCount() {
    return scores.length;
  }

  /** The senones of phones that were not asked for hold a score that would win any search. */
  @Override
  public int[] score(int frame, long phones) {
    int[] wanted = scores[frame].clone();
    for (int senone = 0; senone < wanted.length; senone++) {
      if ((phones >> (senone / Hmms.STATES / HMMS_PER_PHONE) & 1) == 0) {
        wanted[senone] = 100_000;
      }
    }
    return wanted;
  }

  private Hmms randomHmms(int variety) {
    int count = PHONES.size();
    int[] byContext = new int[4 * count * count * count];
    for (int i = 0; i < byContext.length; i++) {
      int phone = i / (count * count) % count;
      byContext[i] =
          phone * HMMS_PER_PHONE
              + (SPEECH.contains(PHONES.get(phone)) ? random.nextInt(variety) : 0);
    }
    int[] definitions =
        IntStream.range(0, count * HMMS_PER_PHONE)
            .flatMap(
                h ->
                    IntStream.of(
                        h / HMMS_PER_PHONE, h / HMMS_PER_PHONE % 2, 3 * h, 3 * h + 1, 3 * h + 2))
            .toArray();
    int[] transitions = new int[2 * 12];
    for (int i = 0; i < transitions.length; i++) {
      int jump = i % 4 - i % 12 / 4;
      boolean allowed = jump == 0 || jump == 1 || (jump == 2 && i >= 12);
      transitions[i] = allowed ? -random.nextInt(500) : IMPOSSIBLE;
    }
    return new Hmms(
        PHONES,
        new int[] {0, 3},
        IntBuffer.wrap(byContext),
        IntBuffer.wrap(definitions),
        transitions);
  }
}
