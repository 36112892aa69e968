package org.dikte.benchmarks.synthesis;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;

/** What a voice is to say for an excerpt, word for word. */
public final class Script {
  public static final List<String> VOICES = List.of("slt", "rms", "awb");

  private final Excerpt excerpt;
  private final int turn;
  private final String voice;
  private final List<Cue> cues;

  private Script(Excerpt excerpt, int turn, String voice, List<Cue> cues) {
    this.excerpt = excerpt;
    this.turn = turn;
    this.voice = voice;
    this.cues = List.copyOf(cues);
  }

  /**
   * Fluent readings, with a pause at every mark. The three voices take turns, and every second
   * reading has its punctuation spoken.
   */
  public static List<Script> of(
      List<Excerpt> excerpts, Verbalizer verbalizer, RandomGenerator random) {
    List<Script> scripts = new ArrayList<>();
    for (Excerpt excerpt : excerpts) {
      int turn = scripts.size();
      List<SpokenWord> words = verbalizer.speak(excerpt.written(), random);
      scripts.add(
          new Script(
              excerpt,
              turn,
              VOICES.get(turn % VOICES.size()),
              cues(words, speaksPunctuation(turn))));
    }
    return scripts;
  }

  private static List<Cue> cues(List<SpokenWord> words, boolean punctuationSpoken) {
    List<Cue> cues = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      SpokenWord word = words.get(i);
      if (!word.mark() || punctuationSpoken) {
        cues.add(Cue.of(word.word()));
      }
      if (word.mark() && (i + 1 == words.size() || !words.get(i + 1).mark())) {
        Cue.pauseAfterLast(cues);
      }
    }
    return cues;
  }

  /** The same reading with hesitations, repetitions, repairs and talk; see {@link Disfluencies}. */
  public Script disfluent(RandomGenerator random) {
    return new Script(excerpt, turn, voice, new Disfluencies(random).addTo(cues));
  }

  /** The same reading by one of {@link #VOICES}. */
  public Script readBy(String voice) {
    return new Script(excerpt, turn, voice, cues);
  }

  public Excerpt excerpt() {
    return excerpt;
  }

  public String voice() {
    return voice;
  }

  public boolean punctuationSpoken() {
    return speaksPunctuation(turn);
  }

  /** The literal transcript. */
  public List<String> words() {
    return cues.stream().map(Cue::word).toList();
  }

  List<Cue> cues() {
    return cues;
  }

  private static boolean speaksPunctuation(int turn) {
    return turn % 2 == 0;
  }
}
