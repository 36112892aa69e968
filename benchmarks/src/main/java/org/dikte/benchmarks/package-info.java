/**
 * The commands of {@code benchmarks/run}: measurements of Dikte, mostly beside other tools. May use
 * every other module; nothing uses it.
 */
package org.dikte.benchmarks;
