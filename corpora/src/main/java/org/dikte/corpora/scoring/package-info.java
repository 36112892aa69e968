/**
 * Recognition errors: word alignment as NIST's sclite makes it, the figures of an evaluation, and
 * their text, JSON and HTML forms. Uses no other package.
 */
package org.dikte.corpora.scoring;
