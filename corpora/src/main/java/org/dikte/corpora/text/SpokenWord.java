package org.dikte.corpora.text;

/**
 * A word as it is dictated.
 *
 * @param mark whether it is spoken punctuation or layout, which many people leave unsaid
 */
public record SpokenWord(String word, boolean mark) {}
