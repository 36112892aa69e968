/**
 * The entry point of {@code benchmarks/run}, and what its benchmarks share: timing a process,
 * tables, audio and peers. May use every other module; nothing uses it.
 */
package org.dikte.benchmarks;
