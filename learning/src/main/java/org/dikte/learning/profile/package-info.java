/**
 * Speaker profiles. {@link org.dikte.learning.profile.Profile} lays one over a model; {@link
 * org.dikte.learning.profile.ProfileLearner} and {@link org.dikte.learning.profile.WordTeacher}
 * fill it. It drives the pronunciation loop, acoustic adaptation and semi-literal transcription.
 */
package org.dikte.learning.profile;
