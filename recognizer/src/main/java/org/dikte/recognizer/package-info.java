/**
 * Audio to words. Load a {@link org.dikte.recognizer.Model} once; then give it files to transcribe,
 * or push live audio into a {@link org.dikte.recognizer.Session}.
 */
package org.dikte.recognizer;
