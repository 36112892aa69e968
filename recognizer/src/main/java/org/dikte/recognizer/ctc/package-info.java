/**
 * Connectionist temporal classification as one more HMM topology: a network's letters, and the
 * phones that it spells by ear, are units of the one search. It runs no network itself.
 */
package org.dikte.recognizer.ctc;
