/** The {@code dikte experiment} commands. They parse, call and print. */
package org.dikte.app.experiment;
