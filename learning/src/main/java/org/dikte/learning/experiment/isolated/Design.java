package org.dikte.learning.experiment.isolated;

import java.util.List;
import org.dikte.lexicon.variants.ChoiceOptions;
import org.dikte.lexicon.variants.ConsistentErrors;

/**
 * The settings of an experiment.
 *
 * @param learningShare the share of the speakers that each run learns from
 * @param seed fixes the splits and the noise
 * @param snrsDecibels the signal-to-noise ratios at which the experiment is repeated
 */
public record Design(
    int runs,
    double learningShare,
    long seed,
    List<Double> snrsDecibels,
    ConsistentErrors paperRule,
    ChoiceOptions choice) {}
