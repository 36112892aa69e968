package org.dikte.learning.experiment.isolated;

import java.util.List;

/**
 * All that an experiment found.
 *
 * @param takes those that could be read
 * @param series first the recordings as they are, then each level of noise
 */
public record Results(
    Design design,
    Lexicons.Task task,
    int bigLexiconWords,
    List<Take> takes,
    Splits splits,
    List<Series> series) {
  Series asRecorded() {
    return series.get(0);
  }

  List<Series> inNoise() {
    return series.subList(1, series.size());
  }

  int speakerCount() {
    return (int) takes.stream().map(Take::speaker).distinct().count();
  }
}
