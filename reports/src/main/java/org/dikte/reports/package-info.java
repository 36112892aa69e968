/**
 * The written report: {@link org.dikte.reports.Reporter} makes one from audio, and it can be
 * exported.
 */
package org.dikte.reports;
