package org.dikte.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Lattice.Edge;

/**
 * Tells what a model's network writes for words that are known to be said. Threads may share it.
 */
public final class Speller {
  private final Model model;
  private final Listener listener;

  /** A word, and the letters that the network wrote there, with "|" where it parted them. */
  public record Heard(String word, String letters) {}

  /** The model must have a network. */
  public Speller(Model model) {
    this.model = model;
    this.listener = model.listener();
  }

  /** Whether the model listens for a word. */
  public boolean knows(String word) {
    return model.words().id(word) != Vocabulary.UNKNOWN;
  }

  /**
   * Gives nothing if a word is unknown, or if they do not fit the audio.
   *
   * @param samples half a minute or less, at the model's rate
   */
  public List<Heard> hear(float[] samples, List<String> words) {
    if (!words.stream().allMatch(this::knows)) {
      return List.of();
    }
    float[][] logits = listener.logits(samples, model.sampleRate());
    AcousticScores scores = listener.score(logits);
    List<Integer> ids = words.stream().map(model.words()::id).toList();
    List<Edge> path =
        listener
            .judge(scores)
            .align(ids, 0, scores.frameCount())
            .map(Lattice::bestPath)
            .orElse(List.of());
    List<Heard> heard = new ArrayList<>();
    for (Edge edge : path) {
      if (!edge.isFiller()) {
        List<float[]> frames = listener.between(Arrays.asList(logits), edge.start(), edge.end());
        heard.add(
            new Heard(model.words().text(edge.word()), listener.units().letters().read(frames)));
      }
    }
    return heard;
  }
}
