package org.dikte.learning.profile;

import static org.dikte.acoustic.features.FeatureSettings.FRAME_MILLIS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.AudioFeatures;
import org.dikte.acoustic.features.AudioLimit;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.text.OneLine;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.learning.profile.Lesson.Passage;
import org.dikte.learning.transcripts.Hearing;
import org.dikte.learning.transcripts.SemiLiteralTranscriber;
import org.dikte.recognizer.Workers;

/** Aligns recordings with their texts. Threads may share it. */
final class Study {
  /** A recording this short, of this few words, is taken to hold just those. */
  private static final int CLIP_MILLIS = 5000;

  private static final int CLIP_WORDS = 3;

  /** Its features are held while it is aligned. */
  private static final AudioLimit LIMIT = new AudioLimit(3600, "split it and its text");

  private final Toolkit tools;
  private final AcousticModel sounds;
  private final Verbalizer verbalizer;

  Study(Toolkit tools, AcousticModel sounds) {
    this.sounds = sounds;
    this.tools = tools;
    this.verbalizer = new Verbalizer(tools.parts.language());
  }

  /**
   * Makes a recording's lesson.
   *
   * @throws InputException if the audio cannot be read, or the text is not its own
   */
  Lesson of(Recording recording, String digest, Workers workers, Consumer<String> warnings)
      throws IOException {
    Path audio = recording.audio();
    String text = OneLine.unescape(recording.text());
    AudioLimit.Read read =
        LIMIT.read(audio, sounds.settings().sampleRate(), (samples, count) -> {});
    read.warnings().forEach(warning -> warnings.accept(audio + ": " + warning));
    int millis = (int) read.millis();
    if (millis <= CLIP_MILLIS && text.strip().split("\\s+", -1).length <= CLIP_WORDS) {
      List<String> words =
          verbalizer.speak(text).stream().filter(w -> !w.mark()).map(SpokenWord::word).toList();
      if (!words.isEmpty()) {
        if (AudioFeatures.ofDictation(tools.parts.acoustic(), audio).isEmpty()) {
          warnings.accept(audio + ": no speech is heard in it, so only its text is learned");
        }
        Passage all = new Passage(words, 0, millis / FRAME_MILLIS + 1);
        return new Lesson(recording.id(), digest, recording.text(), millis, words, List.of(all));
      }
    }
    SemiLiteralTranscriber transcriber = tools.transcriber();
    Hearing hearing = transcriber.hear(audio, text, sounds, workers);
    List<Passage> passages =
        Passages.find(
            hearing.report(), hearing.heard(), tools.parts.language(), transcriber::pronunciations);
    return new Lesson(
        recording.id(), digest, recording.text(), millis, phrasing(hearing), passages);
  }

  /** The report with the marks that this speaker says, and those that the recognizer supplies. */
  private List<String> phrasing(Hearing hearing) {
    Set<String> marks = new HashSet<>(tools.parts.language().hiddenMarks());
    return hearing.report().stream()
        .filter(word -> !word.mark() || hearing.marksSpoken() || marks.contains(word.word()))
        .map(SpokenWord::word)
        .toList();
  }
}
