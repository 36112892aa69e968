/**
 * Joins what two acoustic models heard into one lattice. Their word boundaries differ, so each
 * scores every local variation of one reading by a forced alignment of its own.
 */
package org.dikte.recognizer.joining;
