/** The recordings of reports, and what was recognised in them. */
package org.dikte.server.audio;
