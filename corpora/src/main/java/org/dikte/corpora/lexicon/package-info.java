/** Words with their pronunciations, and the text file that holds them. Uses only {@code io}. */
package org.dikte.corpora.lexicon;
