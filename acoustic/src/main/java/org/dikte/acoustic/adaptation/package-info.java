/**
 * Moves an acoustic model toward a speaker or a task: statistics of aligned speech, and the
 * estimates made from them. It knows nothing of words or of the search.
 */
package org.dikte.acoustic.adaptation;
