package org.dikte.learning.pronunciation;

import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.recognizer.Neighbours;

/**
 * One spoken word to learn from, alone or cut out of a dictation. Words that were recognised well
 * are examples too: they show which variants would steal from them.
 *
 * @param scores scores the frames of the word and its neighbours. It is called twice, on any
 *     thread.
 * @param contenders the word and its rivals, as they are pronounced now. A rival may be a phrase.
 * @param log10Prior the language score at this place of each contender, and of the word of any
 *     other example
 */
public record Example(
    String word,
    String speaker,
    String recording,
    Supplier<AcousticScores> scores,
    Neighbours neighbours,
    Lexicon contenders,
    ToDoubleFunction<String> log10Prior) {}
