/** The data folder and its SQLite database. It uses no other package of the server. */
package org.dikte.server.store;
