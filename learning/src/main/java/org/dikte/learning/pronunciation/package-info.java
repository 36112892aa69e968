/**
 * The loop that learns pronunciations from the recognizer's consistent mistakes. It drives the
 * search over examples of words, and leaves the choice to {@code org.dikte.lexicon.variants}.
 */
package org.dikte.learning.pronunciation;
