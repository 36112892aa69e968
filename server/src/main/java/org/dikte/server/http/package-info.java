/** The web server, and what stands before every route: checks, limits and the form of errors. */
package org.dikte.server.http;
