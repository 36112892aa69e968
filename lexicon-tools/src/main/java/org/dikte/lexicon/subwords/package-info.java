/**
 * Words in pieces: morphs found without supervision, stems and endings by a pack's suffix rules,
 * and how such units are said.
 */
package org.dikte.lexicon.subwords;
