/** What a corpus alone tells of its words: Brown classes, and topic and skip-gram vectors. */
package org.dikte.reports.flags.words;
