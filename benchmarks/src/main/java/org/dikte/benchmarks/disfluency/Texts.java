package org.dikte.benchmarks.disfluency;

import java.util.List;
import org.dikte.lm.FilledPauses;

/**
 * The corpora of one experiment, as sentences of spoken words. The two finished ones, the held-out
 * one and the test come from different documents.
 *
 * @param finished the large corpus, without disfluencies
 * @param extra a small finished corpus: the documents of {@code literal}, as a control
 * @param semiLiteral empty where there is no audio
 * @param heldOut literal text for the weights of mixtures
 * @param test literal text
 * @param pauses conditions the finished corpora
 */
record Texts(
    List<List<String>> finished,
    List<List<String>> extra,
    List<List<String>> literal,
    List<List<String>> semiLiteral,
    List<List<String>> heldOut,
    List<List<String>> test,
    FilledPauses pauses) {}
