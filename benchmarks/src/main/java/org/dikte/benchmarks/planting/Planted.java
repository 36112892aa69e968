package org.dikte.benchmarks.planting;

/**
 * A report with one mistake.
 *
 * @param start where the changed sentence starts; a changed exam spans the whole text
 */
public record Planted(Mistake mistake, String exam, String text, int start, int end) {}
