package org.dikte.server.live;

import org.dikte.recognizer.Word;

/** A word, and the number of its segment in the take. */
record Said(int segment, Word word, boolean doubtful) {}
