package org.dikte.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.ErrorCounts;
import org.dikte.learning.experiment.Trials;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Transcript;

/** What one recognizer heard, by the id of the recording. */
public record Transcripts(Map<String, List<String>> words) {
  /** Reads lines of id, tab and spoken words. CMUdict's "x." is the word "x" to a listener. */
  public static Transcripts read(Path file) throws IOException {
    Map<String, List<String>> words = new HashMap<>();
    try (BufferedReader lines = TextFile.of(file).open()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String[] idAndText = line.split("\t", 2);
        if (idAndText.length == 2 && !idAndText[1].isBlank()) {
          words.put(idAndText[0], List.of(idAndText[1].strip().split("[. ]+", 0)));
        }
      }
    }
    return new Transcripts(words);
  }

  /**
   * Scores these recordings as {@code dikte evaluate} does. One that is missing is all deletions.
   */
  public ErrorCounts errors(List<Recording> recordings) throws IOException {
    return errors(recordings, "en");
  }

  /** The same for recordings in any bundled language. */
  public ErrorCounts errors(List<Recording> recordings, String language) throws IOException {
    Trials trials = new Trials(LanguagePack.load(language), 1);
    for (Recording recording : recordings) {
      trials.add(
          recording, Optional.ofNullable(words.get(recording.id())).map(Transcripts::transcript));
    }
    return trials.evaluate().total();
  }

  private static Transcript transcript(List<String> heard) {
    return new Transcript(
        List.of(new Segment(List.of(), List.of(new Hypothesis(heard, 0)), heard)), List.of());
  }
}
