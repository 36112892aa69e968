/**
 * Proposing and choosing pronunciation variants. Nothing here hears audio: it works from the scores
 * that it is given.
 */
package org.dikte.lexicon.variants;
