package org.dikte.corpora.text;

/** Which way a grammar converts. */
enum Direction {
  TO_SPEECH,
  TO_WRITING
}
