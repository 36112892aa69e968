/**
 * A report as other people and programs receive it: text, PDF, HL7 v2 and FHIR. {@link
 * org.dikte.reports.export.ExportFormat} is the front door. Nothing here uses the network.
 */
package org.dikte.reports.export;
