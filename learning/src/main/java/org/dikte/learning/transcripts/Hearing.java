package org.dikte.learning.transcripts;

import java.util.List;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.recognizer.Transcript;

/**
 * A recording as it was recognised by one who expected its report.
 *
 * @param report the report as spoken words and marks, with a gap for each identifier
 * @param marksSpoken whether the recording agrees better with the marks than without
 * @param alignment of the report, in the form that agrees better, with what was heard
 */
public record Hearing(
    Transcript heard, List<SpokenWord> report, boolean marksSpoken, Alignment alignment) {}
