/**
 * Corrects any recognizer's text with sound-alike phrases. {@link
 * org.dikte.reports.correction.Corrector} is the front door. It uses {@code proofreading}.
 */
package org.dikte.reports.correction;
