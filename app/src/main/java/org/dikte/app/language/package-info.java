/** The commands with which a team adds a language. */
package org.dikte.app.language;
