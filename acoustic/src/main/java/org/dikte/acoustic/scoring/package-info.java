/** Likelihoods of senones for feature frames. Uses {@code features} and the Vector API. */
package org.dikte.acoustic.scoring;
