/** Files as text and as mapped arrays, and the error that bad input raises. Uses nothing else. */
package org.dikte.corpora.io;
