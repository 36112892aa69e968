/**
 * Finds the words and sentences that a reader is likely to edit (Lybarger et al., 2017). {@link
 * org.dikte.reports.flags.Flagger} is the front door. It uses {@code proofreading}.
 */
package org.dikte.reports.flags;
