/** Training pairs: made from report text alone, or read from what a recognizer really wrote. */
package org.dikte.reports.proofreading.pairs;
