/**
 * Hearing a text again: a noisy-channel search for the phrases that sound like its words and read
 * better. It proposes edits and decides nothing.
 */
package org.dikte.reports.proofreading.sounds;
