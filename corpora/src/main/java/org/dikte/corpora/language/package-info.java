/** Language packs: all that Dikte knows of a language, read from data files. Uses {@code io}. */
package org.dikte.corpora.language;
