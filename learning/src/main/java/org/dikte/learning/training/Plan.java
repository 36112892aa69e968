package org.dikte.learning.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The passes of a run, and the size of its model. Both are fixed before the first pass. */
record Plan(List<Pass> passes, int senones) {
  private static final int MONOPHONE_PASSES = 6;
  private static final int MONOPHONE_GAUSSIANS = 2;
  private static final int PASSES_AFTER_SPLIT = 3;
  private static final int PASSES_AFTER_TREES = 2;
  private static final int FINAL_PASSES = 2;

  /** The senones are the square root of the frames over this. */
  private static final double SENONE_DIVISOR = 3;

  private static final int MOST_SENONES = 4000;
  private static final int MOST_GAUSSIANS = 32;

  /** Each senone gets a Gaussian for so many frames of all the speech. */
  private static final int FRAMES_PER_GAUSSIAN = 5000;

  /** What a pass does with its alignment. */
  enum Kind {
    /** Estimates monophones from an even division of each recording. */
    FLAT_START("flat start"),
    MONOPHONES("monophones"),
    /** Looks for recordings that do not fit their text, and grows the trees. */
    TREES("trees"),
    TRIPHONES("triphones");

    final String title;

    Kind(String title) {
      this.title = title;
    }
  }

  /** One pass over the speech. The model is first split, if it has fewer Gaussians a senone. */
  record Pass(Kind kind, int gaussians) {}

  static Plan of(Recipe recipe, long frames) {
    int senones = recipe.senones();
    if (senones == Recipe.BY_DATA) {
      senones = (int) Math.min(MOST_SENONES, Math.ceil(Math.sqrt(frames / SENONE_DIVISOR)));
    }
    int gaussians = recipe.gaussians();
    if (gaussians == Recipe.BY_DATA) {
      long affordable = Math.max(1, frames / FRAMES_PER_GAUSSIAN);
      gaussians = (int) Math.min(MOST_GAUSSIANS, Long.highestOneBit(affordable));
    }
    List<Pass> passes = new ArrayList<>();
    if (recipe.seed() == null) {
      passes.add(new Pass(Kind.FLAT_START, 1));
    }
    passes.addAll(Collections.nCopies(MONOPHONE_PASSES, new Pass(Kind.MONOPHONES, 1)));
    addSplits(passes, Kind.MONOPHONES, MONOPHONE_GAUSSIANS);
    passes.add(new Pass(Kind.TREES, 1));
    passes.addAll(Collections.nCopies(PASSES_AFTER_TREES, new Pass(Kind.TRIPHONES, 1)));
    addSplits(passes, Kind.TRIPHONES, gaussians);
    passes.addAll(Collections.nCopies(FINAL_PASSES, new Pass(Kind.TRIPHONES, gaussians)));
    return new Plan(List.copyOf(passes), senones);
  }

  private static void addSplits(List<Pass> passes, Kind kind, int gaussians) {
    for (int size = 1; size < gaussians; ) {
      size = Math.min(2 * size, gaussians);
      passes.addAll(Collections.nCopies(PASSES_AFTER_SPLIT, new Pass(kind, size)));
    }
  }
}
