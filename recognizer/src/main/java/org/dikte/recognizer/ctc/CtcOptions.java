package org.dikte.recognizer.ctc;

/**
 * How a network's posteriors become scores. They are far too sharp to be used as they are: a letter
 * that was said but not written may be 20 nats behind.
 *
 * @param sharpness the power that posteriors are raised to
 * @param floor is added to each of those, and so bounds the cost of one wrong frame
 * @param blankWeight multiplies the blank's, since it is by far the commonest token
 * @param scale brings the logarithms to the scale of Gaussian scores, which the n-grams' weights
 *     were chosen for
 * @param earProbability the weight of a word that is spelled by ear, against its own spelling
 * @param earSharpness the power that the odds of a phone's spellings are raised to
 * @param missingSeparator the weight of a blank in place of the token between words
 * @param extraSeparator the weight of that token inside a word
 * @param blankNats the cost of 10 ms of blank in a word, so that long gaps become pauses
 */
public record CtcOptions(
    double sharpness,
    double floor,
    double blankWeight,
    double scale,
    double earProbability,
    double earSharpness,
    double missingSeparator,
    double extraSeparator,
    double blankNats) {

  public static final CtcOptions DEFAULT =
      new CtcOptions(0.5, 0.01, 0.3, 20, 0.3, 0.5, 0.1, 0.4, 0.25);
}
