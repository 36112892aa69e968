package org.dikte.corpora.text;

/**
 * A word of a dictation.
 *
 * @param supplied whether it is a mark that the recognizer put in, where none was spoken
 */
public record Token(String word, boolean supplied) {}
