/**
 * Voice commands: telling a segment that is a command from one that is dictation. The phrases are
 * language-pack data. Carrying a command out is the editor's job.
 */
package org.dikte.reports.commands;
