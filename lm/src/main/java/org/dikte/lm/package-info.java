/**
 * Back-off n-gram models: their estimation, mixing, pruning and file forms. A decoder needs only
 * {@link org.dikte.lm.NgramModel} and {@link org.dikte.lm.Vocabulary}. Uses {@code corpora}.
 */
package org.dikte.lm;
