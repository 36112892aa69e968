/** The second pass: rescoring a lattice, and the n-best and confidences that come of it. */
package org.dikte.recognizer.lattice;
