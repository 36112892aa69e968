/** Synthetic dictations whose every word is known: excerpts of reports, read by flite. */
package org.dikte.benchmarks.synthesis;
