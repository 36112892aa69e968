/**
 * Audio to words. Load a {@link org.dikte.recognizer.Model} once; then give files to a {@link
 * org.dikte.recognizer.Transcriber}, or push live audio into a {@link
 * org.dikte.recognizer.Session}.
 */
package org.dikte.recognizer;
