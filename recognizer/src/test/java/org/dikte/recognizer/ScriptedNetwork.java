package org.dikte.recognizer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.dikte.recognizer.ctc.Alphabet;

/** A network that writes what a test tells it to, spread evenly over the loud part of the audio. */
public record ScriptedNetwork(Function<float[], String> script) implements SpeechNetwork {
  /** The blank, the separator and the letters, as tests write them. */
  public static final String TOKENS = "_|abcdefghijklmnopqrstuvwxyz'";

  public static final Alphabet ALPHABET = new Alphabet(List.of(TOKENS.split("", 0)), 0, 1);

  private static final int HOP = 320;
  private static final float PEAK = 12;

  /** The logits of a string with one token for each frame. */
  public static float[][] framesOf(String tokens) {
    float[][] logits = new float[tokens.length()][TOKENS.length()];
    for (int frame = 0; frame < logits.length; frame++) {
      logits[frame][TOKENS.indexOf(tokens.charAt(frame))] = PEAK;
    }
    return logits;
  }

  @Override
  public float[][] logits(float[] samples) {
    List<Integer> loud = new ArrayList<>();
    for (int i = 0; i < samples.length / HOP * HOP; i++) {
      if (Math.abs(samples[i]) > 1000) {
        loud.add(i / HOP);
      }
    }
    String text = script.apply(samples).replace(' ', '|');
    StringBuilder tokens = new StringBuilder("_".repeat(samples.length / HOP));
    for (int i = 0; i < text.length() && !loud.isEmpty(); i++) {
      int length = loud.get(loud.size() - 1) - loud.get(0);
      tokens.setCharAt(loud.get(0) + i * length / text.length(), text.charAt(i));
    }
    return framesOf(tokens.toString());
  }

  @Override
  public String name() {
    return "scripted";
  }

  @Override
  public String fingerprint() {
    return "0";
  }

  @Override
  public Alphabet alphabet() {
    return ALPHABET;
  }

  @Override
  public int sampleRate() {
    return 16_000;
  }

  @Override
  public int frameMillis() {
    return 20;
  }
}
