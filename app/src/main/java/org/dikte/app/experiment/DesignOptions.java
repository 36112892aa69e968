package org.dikte.app.experiment;

import java.util.ArrayList;
import java.util.List;
import org.dikte.learning.experiment.isolated.Design;
import org.dikte.lexicon.variants.ChoiceOptions;
import org.dikte.lexicon.variants.ConsistentErrors;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that set up the cross-validation and the two methods. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class DesignOptions {
  private static final int MAX_RUNS = 1000;
  private static final int MAX_DECIBELS = 100;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(names = "--runs", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int runs = 10;

  @Option(
      names = "--learn-share",
      paramLabel = "X",
      description = "The share of the speakers that each run learns from. Default: two thirds.")
  private double learningShare = 2.0 / 3;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Fixes the splits and the noise. Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Option(
      names = "--snr",
      split = ",",
      paramLabel = "DB",
      description = "Repeat the experiment in white noise at these ratios, such as 25,15,5,1.")
  private List<Double> snrs = new ArrayList<>();

  @Option(
      names = "--min-misses",
      paramLabel = "N",
      description =
          "The paper's method: how often a word must be missed. Default: ${DEFAULT-VALUE}.")
  private int minMisses = ConsistentErrors.DEFAULT.minMisses();

  @Option(
      names = "--min-repeats",
      paramLabel = "N",
      description =
          "The paper's method: how often one outside word must come out. Default: ${DEFAULT-VALUE}.")
  private int minRepeats = ConsistentErrors.DEFAULT.minRepeats();

  @Option(
      names = "--min-gain",
      paramLabel = "X",
      description =
          "The smoothed errors that a variant must save on speakers who did not propose it. Default: ${DEFAULT-VALUE}.")
  private double minGain = ChoiceOptions.DEFAULT.minGain();

  @Option(
      names = "--max-variants",
      paramLabel = "N",
      description = "How many variants a word may get. Default: ${DEFAULT-VALUE}.")
  private int maxVariants = ChoiceOptions.DEFAULT.maxPerWord();

  /** Refuses numbers out of range. */
  Design design() {
    require(runs >= 1 && runs <= MAX_RUNS, "--runs must be from 1 to " + MAX_RUNS);
    require(learningShare > 0 && learningShare < 1, "--learn-share must be between 0 and 1");
    require(
        snrs.stream().allMatch(snr -> Math.abs(snr) <= MAX_DECIBELS),
        "--snr must be from -" + MAX_DECIBELS + " to " + MAX_DECIBELS);
    require(minMisses >= 1 && minRepeats >= 1, "--min-misses and --min-repeats must be 1 or more");
    require(minGain > 0 && maxVariants > 0, "--min-gain and --max-variants must be above 0");
    return new Design(
        runs,
        learningShare,
        seed,
        snrs.stream().distinct().toList(),
        new ConsistentErrors(minMisses, minRepeats),
        new ChoiceOptions(ChoiceOptions.DEFAULT.softness(), minGain, false, maxVariants));
  }

  private void require(boolean condition, String message) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), message);
    }
  }
}
