package org.dikte.acoustic.scoring;

/**
 * Every score of a short stretch, kept so that it can be searched many times. A second of audio
 * takes about two megabytes, so keep few of these at once.
 */
public final class CachedScores implements AcousticScores {
  private final int[][] frames;

  /** Scores all phones at every frame. */
  public CachedScores(AcousticScores scores, int phoneCount) {
    frames = new int[scores.frameCount()][];
    for (int frame = 0; frame < frames.length; frame++) {
      frames[frame] = scores.score(frame, AcousticScores.allPhones(phoneCount)).clone();
    }
  }

  @Override
  public int frameCount() {
    return frames.length;
  }

  @Override
  public int[] score(int frame, long phones) {
    return frames[frame];
  }
}
