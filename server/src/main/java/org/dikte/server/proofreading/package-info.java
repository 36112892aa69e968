/** Clinical checks, flags and correction, for a draft or for plain text from any recognizer. */
package org.dikte.server.proofreading;
