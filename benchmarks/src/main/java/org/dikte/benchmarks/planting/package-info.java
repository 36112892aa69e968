/**
 * Plants contradictions in clean reports. It shares no code and no word list with the checks that
 * must catch them: it works by regular expressions and by the overlap of words.
 */
package org.dikte.benchmarks.planting;
