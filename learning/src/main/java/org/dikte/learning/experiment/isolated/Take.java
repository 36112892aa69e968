package org.dikte.learning.experiment.isolated;

import java.nio.file.Path;

/**
 * One recording of one word.
 *
 * @param word folded; the words of a phrase are joined by underscores
 * @param speaker empty if not known
 */
public record Take(String id, Path audio, String speaker, String word) {}
