/**
 * A department's finished reports: read from the files it has, and cleaned for training. Uses
 * {@code io} and {@code manifest}; Apache POI, HAPI and jsoup load only when a file needs them.
 */
package org.dikte.corpora.archive;
