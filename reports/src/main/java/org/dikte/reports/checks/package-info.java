/**
 * Clinical checks of a written report: contradictions, implausible sizes, unfilled fields and
 * findings that need a call. {@link org.dikte.reports.checks.Checker} is the front door. Every word
 * that the checks know comes from the language pack's {@code checks} folder.
 */
package org.dikte.reports.checks;
