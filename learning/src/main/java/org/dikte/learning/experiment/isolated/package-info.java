/**
 * The isolated-word experiment of Arısoy and Arslan (2004): cross-validation of pronunciation
 * learning and acoustic adaptation on a closed list of words, and its reports.
 */
package org.dikte.learning.experiment.isolated;
