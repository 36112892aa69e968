/**
 * Experiments on disfluent speech: those of Savova et al. (2000), and the fate of filled pauses.
 */
package org.dikte.benchmarks.disfluency;
