package org.dikte.learning.training;

import java.io.IOException;
import java.util.Map;
import java.util.Properties;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.Sounds;
import org.dikte.acoustic.training.PhoneSet;
import org.dikte.acoustic.training.Seed;
import org.jspecify.annotations.Nullable;

/**
 * What kind of model to train.
 *
 * @param seed the first monophones, or null for a flat start
 * @param senones the most that the trees may have, or {@link #BY_DATA}
 * @param gaussians for each senone, or {@link #BY_DATA}
 */
public record Recipe(
    PhoneSet phones, FeatureSettings frontEnd, @Nullable Seed seed, int senones, int gaussians) {
  /** A size that the amount of speech decides. */
  public static final int BY_DATA = 0;

  public static final int MAX_SENONES = 20_000;
  public static final int MAX_GAUSSIANS = 128;

  /** Sphinx's usual front ends. */
  private static final Map<String, String> WIDE =
      Map.of("-samprate", "16000", "-lowerf", "130", "-upperf", "6800", "-nfilt", "25");

  private static final Map<String, String> TELEPHONE =
      Map.of("-samprate", "8000", "-lowerf", "200", "-upperf", "3500", "-nfilt", "20");

  public Recipe {
    if (senones < 0 || senones > MAX_SENONES || gaussians < 0 || gaussians > MAX_GAUSSIANS) {
      throw new IllegalArgumentException("sizes out of range: " + senones + ", " + gaussians);
    }
  }

  /** A flat start, for audio of 16 kHz or for that of a telephone. */
  public static Recipe flat(PhoneSet phones, boolean telephone) throws IOException {
    Properties parameters = new Properties();
    parameters.putAll(telephone ? TELEPHONE : WIDE);
    // Sphinx4 and PocketSphinx remove noise differently; without that their features agree.
    parameters.putAll(Map.of("-transform", "dct", "-lifter", "22", "-remove_noise", "no"));
    FeatureSettings frontEnd = FeatureSettings.of(parameters, null, Sounds.NONE);
    return new Recipe(phones, frontEnd, null, BY_DATA, BY_DATA);
  }

  /** A start from another model's sounds, with that model's front end. */
  public static Recipe from(Seed seed, PhoneSet phones) {
    return new Recipe(phones, seed.settings(), seed, BY_DATA, BY_DATA);
  }

  public Recipe withSizes(int senones, int gaussians) {
    return new Recipe(phones, frontEnd, seed, senones, gaussians);
  }
}
