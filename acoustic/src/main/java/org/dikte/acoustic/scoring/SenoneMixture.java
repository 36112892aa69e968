package org.dikte.acoustic.scoring;

import java.util.List;

/** The Gaussians of one senone, laid out for a {@link SenoneScorer}. It is immutable. */
public final class SenoneMixture {
  /** The most Gaussians that a mixture may have. */
  public static final int MAX_GAUSSIANS = 256;

  final Codebook codebook;
  private final List<Gaussian> gaussians;

  public SenoneMixture(List<Gaussian> gaussians) {
    if (gaussians.size() > MAX_GAUSSIANS) {
      throw new IllegalArgumentException("too many Gaussians: " + gaussians.size());
    }
    this.gaussians = List.copyOf(gaussians);
    this.codebook = Codebook.of(gaussians);
  }

  public List<Gaussian> gaussians() {
    return gaussians;
  }

  public int size() {
    return gaussians.size();
  }
}
