/** The {@code dikte lexicon} commands. */
package org.dikte.app.lexicon;
