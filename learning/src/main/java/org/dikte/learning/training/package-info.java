/**
 * Runs of acoustic training: the checks of the data, the order of the passes, their threads and
 * their checkpoints. Also forced alignment to files, and the choice of sentences to record.
 */
package org.dikte.learning.training;
