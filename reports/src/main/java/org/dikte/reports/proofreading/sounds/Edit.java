package org.dikte.reports.proofreading.sounds;

import java.util.List;

/**
 * Words that may have been meant where the tokens from index {@code from} up to {@code to} stand.
 * The scores are logarithms, and means over the readings that have this edit.
 *
 * @param share of all readings, those that have it
 * @param sound the channel's score, less that of the tokens as they are
 * @param fit the n-gram's score of its words, after the reading's words before them
 * @param fitAfter the n-gram's score of the reading's next word
 */
public record Edit(
    int from,
    int to,
    List<String> words,
    double share,
    double sound,
    double fit,
    double fitAfter) {}
