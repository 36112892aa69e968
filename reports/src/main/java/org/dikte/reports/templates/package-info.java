/**
 * Report templates and macros: their text form, their fields, and the import of MRRT. It uses the
 * language packs for the bundled ones, and knows nothing of speech.
 */
package org.dikte.reports.templates;
