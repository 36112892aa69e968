/** Dikte's trainers beside KenLM and SphinxTrain. */
package org.dikte.benchmarks.training;
