package org.dikte.server.speakers;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Session;
import org.dikte.recognizer.Transcript;

/**
 * Has a model listen to babble, so that its files are read and its code is compiled before anyone
 * waits for them. A network's first run alone takes several times as long as a later one.
 */
public final class WarmUp {
  private static final int PHRASES = 4;
  private static final int SYLLABLES = 14;
  private static final double SYLLABLE_SECONDS = 0.25;
  private static final int HARMONICS = 24;

  private WarmUp() {}

  /** Returns what it made of the babble. */
  public static Transcript run(Model model) {
    Random random = new Random(1);
    int rate = model.sampleRate();
    List<Segment> segments = new ArrayList<>();
    try (Session session = model.newSession(rate, Options.DEFAULT)) {
      for (int phrase = 0; phrase < PHRASES; phrase++) {
        for (int syllable = 0; syllable < SYLLABLES; syllable++) {
          float[] sound = syllable(rate, random);
          segments.addAll(session.accept(sound, sound.length));
          session.partial();
        }
        segments.addAll(session.accept(new float[rate], rate));
      }
    }
    return new Transcript(segments, List.of());
  }

  /** A buzz with two resonances, which swells and fades. */
  private static float[] syllable(int rate, Random random) {
    float[] sound = new float[(int) (SYLLABLE_SECONDS * rate)];
    double pitch = random.nextDouble(100, 140);
    double first = random.nextDouble(300, 800);
    double second = random.nextDouble(900, 2400);
    for (int harmonic = 1; harmonic <= HARMONICS; harmonic++) {
      double hertz = harmonic * pitch;
      double level = 3e5 / (100 + Math.min(Math.abs(hertz - first), Math.abs(hertz - second)));
      for (int i = 0; i < sound.length; i++) {
        double swell = Math.sin(Math.PI * i / sound.length);
        sound[i] += (float) (level * swell * swell * Math.sin(2 * Math.PI * hertz * i / rate));
      }
    }
    return sound;
  }
}
