package org.dikte.corpora.archive;

/**
 * A stretch of a report with nothing missing inside it.
 *
 * @param text written text; it may begin with the punctuation that followed a gap
 * @param startsAtGap whether something was cut out just before it, so it is not the report's start
 * @param endsAtGap whether something was cut out just after it, so it is not the report's end
 */
public record Passage(String text, boolean startsAtGap, boolean endsAtGap) {}
