/**
 * Pronunciations for words that a lexicon lacks: from known words and word parts, or by
 * grapheme-to-phoneme conversion. Language-neutral; uses {@code corpora} and {@code lm}.
 */
package org.dikte.lexicon;
