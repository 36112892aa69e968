/** Words with their pronunciations, and the files that hold them. Uses io and language. */
package org.dikte.corpora.lexicon;
