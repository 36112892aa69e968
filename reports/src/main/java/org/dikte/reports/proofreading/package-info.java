/**
 * What flagging and correction share: a text as tokens, what a model knows of words, examples to
 * learn from, and linear models over named features. It uses neither of the two.
 */
package org.dikte.reports.proofreading;
