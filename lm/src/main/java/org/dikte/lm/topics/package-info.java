/** Exam context: which words a dictation is likely to hold, given some text about it. */
package org.dikte.lm.topics;
