/** Manifests of recordings, and tables as spreadsheets save them. Uses {@code io}. */
package org.dikte.corpora.manifest;
