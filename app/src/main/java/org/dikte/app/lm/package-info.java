/** The {@code dikte lm} commands: each step of building a language model, on its own. */
package org.dikte.app.lm;
