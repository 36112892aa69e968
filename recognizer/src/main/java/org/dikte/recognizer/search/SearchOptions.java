package org.dikte.recognizer.search;

/**
 * The weights and beams of a search. Penalties and beams are in nats of acoustic likelihood.
 *
 * @param languageWeight multiplies the log probabilities of words and of pronunciations
 * @param beam an HMM this far behind the frame's best is dropped
 * @param wordBeam a word that ends this far behind the frame's best is dropped
 * @param maxHmms the beam narrows to keep about this many HMMs active at most
 * @param latticeBeam a word is left out of the lattice if every path through it is this far behind
 * @param foresight how much the next frames count when a phone is to be entered; 0 for not at all
 */
public record SearchOptions(
    double languageWeight,
    double wordPenalty,
    double silencePenalty,
    double noisePenalty,
    double beam,
    double wordBeam,
    int maxHmms,
    double latticeBeam,
    double foresight) {

  public static final SearchOptions DEFAULT =
      new SearchOptions(9, 7, 2, 40, 145, 90, 3000, 90, 3.5);

  /** These options for a search so small that looking ahead costs more than it saves. */
  public SearchOptions withoutForesight() {
    return new SearchOptions(
        languageWeight,
        wordPenalty,
        silencePenalty,
        noisePenalty,
        beam,
        wordBeam,
        maxHmms,
        latticeBeam,
        0);
  }

  /** These options with every beam, and the cap on HMMs, widened by a factor. */
  public SearchOptions widened(double factor) {
    return new SearchOptions(
        languageWeight,
        wordPenalty,
        silencePenalty,
        noisePenalty,
        beam * factor,
        wordBeam * factor,
        (int) (maxHmms * factor * factor),
        latticeBeam * factor,
        foresight);
  }
}
