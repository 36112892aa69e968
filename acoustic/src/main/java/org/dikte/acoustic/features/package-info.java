/** From samples to feature frames and stretches of speech, on Sphinx4's front end. */
package org.dikte.acoustic.features;
