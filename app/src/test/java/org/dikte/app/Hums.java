package org.dikte.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A language of chords: each phone is two tones in faint noise, so its borders are known. */
final class Hums {
  static final double PHONE_SECONDS = 0.12;
  static final double PAUSE_SECONDS = 0.3;

  /** "Tea" is always hummed in its second way. */
  static final String LEXICON = "ma M AA\nsue S UW\nme M IY\ntea S AA M\ntea(2) S IY\n";

  private static final Map<String, String> SAID =
      Map.of("ma", "M AA", "sue", "S UW", "me", "M IY", "tea", "S IY");
  private static final List<String> PHONES = List.of("M", "AA", "S", "UW", "IY");
  private static final List<String> WORDS = List.of("ma", "sue", "me", "tea");

  private Hums() {}

  /** Writes recordings of three random words, and returns the lines of their manifest. */
  static List<String> corpus(Path folder, int count) throws IOException {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>(List.of("id\taudio\ttext"));
    for (int i = 0; i < count; i++) {
      String text = String.join(" ", random.ints(3, 0, 4).mapToObj(WORDS::get).toList());
      say(text, random).write(folder.resolve(i + ".wav"));
      lines.add("hum" + i + "\t" + i + ".wav\t" + text);
    }
    Files.writeString(folder.resolve("words.dict"), LEXICON);
    return lines;
  }

  /** The words without a break, between two pauses. */
  static Signal say(String text, Random random) {
    Signal signal = pause(random);
    for (String word : text.split(" ", -1)) {
      for (String phone : SAID.getOrDefault(word, "").split(" ", -1)) {
        signal = signal.then(chord(PHONES.indexOf(phone), random));
      }
    }
    return signal.then(pause(random));
  }

  private static Signal chord(int phone, Random random) {
    double step = 2 * Math.PI / Signal.RATE * (0.97 + 0.06 * random.nextDouble());
    double low = step * (300 + 350 * phone);
    double high = step * (6000 - 700 * phone);
    return Signal.of(
        PHONE_SECONDS,
        i -> 3000 * (Math.sin(low * i) + Math.sin(high * i)) + 300 * random.nextGaussian());
  }

  private static Signal pause(Random random) {
    return Signal.of(PAUSE_SECONDS, i -> 30 * random.nextGaussian());
  }
}
