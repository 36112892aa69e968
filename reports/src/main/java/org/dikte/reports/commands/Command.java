package org.dikte.reports.commands;

/**
 * A command as it was understood.
 *
 * @param spoken its argument as it was said; empty if it has none
 * @param written its argument as it is written: the words to select, a template's exact name, the
 *     digits of a choice or the letters that were spelled
 */
public record Command(Action action, String spoken, String written) {}
