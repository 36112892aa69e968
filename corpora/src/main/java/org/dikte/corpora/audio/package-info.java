/**
 * Audio files and live audio as mono samples at one rate, on the 16-bit scale. Uses {@code io},
 * Java Sound with its codecs, TarsosDSP, and {@code ffmpeg} where it is installed.
 */
package org.dikte.corpora.audio;
