/**
 * The one beam search: from acoustic scores, a grammar and pronunciations to a lattice. It knows
 * nothing of audio, mixtures or spellings.
 */
package org.dikte.recognizer.search;
